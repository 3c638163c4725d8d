tools:
- name: "sheets.read_range"
  description: "Returns the values in a range of cells."
  also:
  - ["getCells", "Read part of a spreadsheet"]
  - ["range_values", "Fetch rows and columns"]
  arguments:
    workbook: {type: "string", description: "Spreadsheet name.", also: ["file"], values: ["Budget 2025", "stock.xlsx"]}
    tab: {type: "string", description: "Worksheet.", also: ["sheet"], values: ["Sheet2", "Summary"]}
    range: {type: "string", description: "A1 notation, e.g. 'B2:D9'.", required: true, also: ["cells"], values: ["A1:C20", "F7"]}
  requests:
  - "what's in [B12](range)"
  - "read [A2:F50](range) from the [Orders](tab) tab of [Sales Log](workbook)"
  - "In [payroll.xlsx](workbook), show me [C3:C30](range)."
  - "I can't open it on my phone. What does [H4](range) on [Totals](tab) say?"
  - "show some cells from [Wedding Guests](workbook)"
  - "[Inventory](workbook), sheet [May](tab), [D1:D10](range) values"
  near_misses:
  - "who has access to the Sales Log"
- name: "sheets.set_cell"
  description: "Writes a value or formula to one cell."
  also:
  - ["updateCell", "Change a cell"]
  - ["put_value", "Enter something in a spreadsheet"]
  arguments:
    cell: {type: "string", description: "The cell.", required: true, also: ["address"], values: ["D4", "AA10"]}
    value: {type: "string", description: "What to enter.", required: true, also: ["content"], values: ["1500", "Pending", "=A1*2"]}
    tab: {type: "string", description: "Worksheet.", also: ["sheet_name"], values: ["Costs", "Q2"]}
  requests:
  - "put [420](value) in [C7](cell)"
  - "set [A1](cell) to \"[Monthly spend](value)\" on the [Overview](tab) sheet"
  - "[E15](cell) says Unpaid but should be [Paid](value)."
  - "enter [=B2+B3](value) into [B4](cell)"
  - "on [Rota](tab), type [Jamal](value) in cell [F9](cell)"
  - "change cell [G2](cell)"
  - "[19.5](value) goes in [K22](cell)"
  near_misses:
  - "undo that last edit"
  - "why does C7 show an error"
- name: "sheets.append_row"
  description: "Adds a row at the bottom of a sheet."
  also:
  - ["addRecord", "Insert a new line of data"]
  - ["push_row", "Append values"]
  arguments:
    values: {type: "array", items: {type: "string"}, description: "Cell values, left to right.", required: true, also: ["row"], values: ["Oslo", "14", "shipped", "Rita"]}
    tab: {type: "string", description: "Worksheet.", also: ["sheet"], values: ["Leads", "Mileage"]}
  requests:
  - "add a row: [Tom](values), [plumber](values), [180](values)"
  - "Append [printer ink](values) and [34.99](values) to [Expenses](tab)."
  - "new line on [Signups](tab) with [Ada Obi](values), [ada@example.com](values), [vegetarian](values)"
  - "I need another row in [Stock](tab)"
  - "stick [blue](values) / [XL](values) / [12](values) at the bottom"
  - "record [Bay 4](values), [empty](values) as a new entry in the [Yard](tab) tab"
  near_misses:
  - "delete row 14"
- name: "sheets.sort"
  description: "Sorts a sheet by one column."
  also:
  - ["orderRows", "Put rows in order"]
  - ["sort_table", "Arrange data by a field"]
  arguments:
    column: {type: "string", description: "Header or letter.", required: true, also: ["by"], values: ["Surname", "C", "due date"]}
    descending: {type: "boolean", description: "Largest first.", default: false, also: ["reverse"]}
    tab: {type: "string", description: "Worksheet.", also: ["sheet"], values: ["Results", "Members"]}
  requests:
  - "sort by [price](column)"
  - "order [Scores](tab) on [total](column), [highest first](descending=true)"
  - "I want [last name](column) going [A to Z](descending=false) in the [Class 4B](tab) sheet."
  - "column [D](column) [descending](descending=true)"
  - "sort this sheet"
  - "arrange the rows by [start date](column), [oldest at the top](descending=false)"
  near_misses:
  - "hide column D"
- name: "sheets.find_replace"
  description: "Replaces text throughout a sheet."
  also:
  - ["substituteText", "Swap one value for another"]
  - ["replace_all", "Find and replace"]
  arguments:
    find: {type: "string", description: "Text to look for.", required: true, also: ["old"], values: ["N/A", "Ltd.", "colour"]}
    replace_with: {type: "string", description: "Text to put instead.", required: true, also: ["new"], values: ["0", "Limited", "unknown"]}
    match_case: {type: "boolean", description: "Respect capitals.", also: ["case_sensitive"]}
    tab: {type: "string", description: "Worksheet.", also: ["sheet"], values: ["Clients", "Raw"]}
  requests:
  - "replace [TBC](find) with [Confirmed](replace_with)"
  - "Put [United Kingdom](replace_with) wherever it says [UK](find), [exact case](match_case=true)."
  - "She got married, so change every [Ms Hart](find) to [Mrs Iqbal](replace_with) in [Staff](tab)."
  - "use \"[n/a](replace_with)\" in place of \"[null](find)\", [any capitalisation](match_case=false)"
  - "do a find and replace"
  - "swap out all the [2023](find) for [2024](replace_with)"
  near_misses:
  - "how many times does TBC appear"
- name: "sheets.add_chart"
  description: "Draws a chart from columns."
  also:
  - ["plotData", "Make a graph"]
  - ["insert_visual", "Visualise a table"]
  arguments:
    type: {type: "string", enum: ["bar", "line", "pie", "scatter"], also: ["chart_type"]}
    x: {type: "string", description: "Column on the horizontal axis.", also: ["category_column"], values: ["month", "region"]}
    y: {type: "array", items: {type: "string"}, description: "Columns plotted.", also: ["series"], values: ["profit", "units", "temperature"]}
    title: {type: "string", description: "Heading of the chart.", also: ["caption"], values: ["Growth so far", "Q3 by team"]}
  requests:
  - "[bar](type=bar) chart of [sales](y) by [store](x)"
  - "Plot [income](y) and [costs](y) against [week](x) as [lines](type=line), titled \"[Cash position](title)\"."
  - "make a graph"
  - "[scatter](type=scatter) with [height](x) along the bottom and [weight](y) up the side"
  - "For the slides I need a [pie](type=pie) called [Where the money goes](title)."
  - "chart [signups](y) over [date](x)"
  near_misses:
  - "make the chart's bars purple"
- name: "sheets.share"
  description: "Gives people access to a spreadsheet."
  also:
  - ["inviteCollaborator", "Let someone see or edit a file"]
  - ["grant_sheet_access", "Share a workbook"]
  arguments:
    workbook: {type: "string", description: "The spreadsheet.", also: ["document"], values: ["Roadmap", "Trip costs"]}
    emails: {type: "array", items: {type: "string"}, description: "People to invite.", required: true, also: ["users"], values: ["kay@example.com", "fin@example.org"]}
    role: {type: "string", enum: ["viewer", "commenter", "editor"], default: "viewer", also: ["permission"]}
  requests:
  - "share [Forecast](workbook) with [raj@example.com](emails)"
  - "Let [uma@example.org](emails) and [theo@example.org](emails) [make changes](role=editor) to [Team Rota](workbook)."
  - "[audit@example.net](emails) can [look but not touch](role=viewer)"
  - "I want to share [House Hunt](workbook)"
  - "invite [bo@example.com](emails) so he can [leave comments](role=commenter)"
  - "give [edit](role=editor) rights on [KPIs 2024](workbook) to [lin.z@example.com](emails)"
  near_misses:
  - "stop sharing Forecast with Raj"
