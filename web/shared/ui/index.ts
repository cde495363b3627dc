import "./ui.css";

export { Choice, type Option } from "./Choice";
export { Dialog } from "./Dialog";
export { Failure } from "./Failure";
export { Fold } from "./Fold";
export { Icon } from "./Icon";
export { Notice } from "./Notice";
export { Pager, type Paging, usePaging } from "./Pager";
export { Scroll } from "./Scroll";
export { Stat } from "./Stat";
export { Table } from "./Table";
export { Undo } from "./Undo";
export { useWidth } from "./useWidth";
export { VirtualList } from "./VirtualList";
