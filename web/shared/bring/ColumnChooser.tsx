import type { ComponentChildren, JSX } from "preact";
import type { TableReading } from "../bridge";
import { t } from "../messages";
import { Scroll } from "../ui";

// A choice of language has some eighty options, and FLORES has two hundred columns.
const MOST_COLUMNS = 24;

interface Props extends Pick<TableReading, "columns" | "first_rows"> {
  /** The control at the head of a column. */
  choice: (column: number) => ComponentChildren;
  /** Whether a column is known by the tag of its language. */
  byLanguage?: boolean;
}

/** A table's first rows, under what each column is taken for. One that is not used is greyed. */
export function ColumnChooser({ columns, first_rows, choice, byLanguage }: Props): JSX.Element {
  const shown = columns.slice(0, MOST_COLUMNS);
  return (
    <Scroll label={t("bring.table-start")}>
      <table class="column-chooser" data-testid="columns">
        <thead>
          <tr>
            {shown.map((_, column) => (
              <th key={column} scope="col">
                {choice(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {first_rows.map((cells, row) => (
            <tr key={row}>
              {shown.map((use, column) => (
                <td
                  key={column}
                  class={use ? undefined : "unused"}
                  lang={(byLanguage && use) || undefined}
                  dir="auto"
                >
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
