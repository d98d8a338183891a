# Packs
too-few-pairs: A pack needs at least {limit} pairs, and this has {count}.
too-many-pairs: A pack can have at most {limit} pairs, and this has {count}.
too-many-for-site: A site can have at most {limit} pairs, and this pack has {count}. “oldmaid print cards” can still print it.
bad-quotes: A quotation mark here is not closed, or has text after it. Put quotes round the whole cell, and double any inside it.
no-second-card: “{text}” has no second card. Give it a partner, or take the row out.
no-first-card: “{text}” has no first card. Give it a partner, or take the row out.
second-column: This row has a second card, “{text}”, and most rows have one. If the comma belongs on the card, put quotes round the cell or use --separator none. Otherwise give every row a partner.
third-column: “{text}” is in a third filled column, and a pair has two cards. Choose two, as in --columns 1,2, or use --columns all if every cell of a row matches every other. If a comma belongs on a card, put quotes round the cell.
card-too-long: This card has {count} characters, and the limit is {limit}.
unknown-icon: There is no icon {text}.
picture-format: “{text}” is a kind of picture that cannot be used. Save it as PNG or JPEG.
picture-outside: The picture “{text}” is outside the pack's folder. Put it in that folder or below it.
picture-missing: The picture “{text}” is missing.
picture-damaged: The picture “{text}” is damaged, or is not a picture.
picture-too-big: The picture “{text}” is bigger than the limit of {limit}.
maybe-heading: “{text}” was read as cards. If this row is a heading, use --header.
read-pack: Read {count} pairs. The first is “{first}” and “{second}”.
read-title: Skipped “{text}” as the pack's title.
read-subtitle: Skipped “{text}”, which stands alone above the heading.
read-heading: Skipped “{text}” as a heading. If it is a pair, use --no-header.
read-groups: Read {count} pairs in {groups} groups. The first has “{first}” and “{second}”.
read-group: Lines {lines} share a card, “{text}”, so they form one group of {count}, in which any two cards pair.
read-total: Skipped “{text}” as a total.
read-markers: Skipped the numbers or bullets that start the lines, such as “{text}”.
read-sheet: Read only the sheet “{text}”. To use another, move it to the front.
skipped-numbers: Skipped column {column}, “{text}”, which numbers the rows. To choose the columns, use --columns.
skipped-notes: Skipped column {column}, “{text}”, as notes. To choose the columns, use --columns.
other-pair: This could also be read as “{first}” and “{second}”. For that, use {way}.
other-whole: This could also be read as two cards of “{first}”. For that, use {way}.
other-lines: "These lines are not written like the rest: {lines}."
separator-unused: No line has “{text}” between two cards. For two cards alike from each line, use --separator none.
read-markup: "Dropped Anki's tags and sounds. To keep the tags, add a first line that says “#html:false”."
hidden-rows: "Skipped hidden rows: {lines}."
hidden-columns: "Skipped hidden columns: {lines}."
cell-error: Cell {cell} shows the error “{text}”. Put it right, or hide its row.
cell-no-value: Cell {cell} has a formula with no stored value. Open the workbook in a spreadsheet program, and save it again.
sheet-pictures: Pictures in a workbook are not read. Save each as a file beside it, and type the file's name in its cell.
pictures-are-cards: Pictures in a workbook are not read. Save each as a file beside it, and type the file's name next to its word. For the words alone, choose their column with --columns.
cell-date: Cell {cell} is a date, and its card reads “{text}”. If that is wrong, format the cell as text and type it again.
cell-format: Cell {cell} has a number format that cannot be followed, so its card reads “{text}”. If that is wrong, format the cell as text and type it again.
unknown-column: "The pack has no cards in a column “{text}”. Name columns by heading, or by number. The filled ones are: {choices}."
column-twice: The column “{text}” is chosen twice. One column alone gives two cards alike.
one-group: Every row shares a card with another, so any two cards would pair. Give some rows cards of their own, or choose other --columns.
too-many-cells: A pack can have at most {limit} pairs, and this has thousands of cells.
picture-too-heavy: The picture “{text}” needs too much time or memory to draw. Save it smaller, as PNG or JPEG.
picture-blank: The picture “{text}” draws nothing. If it shows another file, save it as PNG or JPEG.
