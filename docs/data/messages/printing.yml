# PDFs
no-pango: "PDFs need the Pango library, which is missing. To install it: {command}"
no-pango-on-windows: "PDFs need the Pango library, which is missing. Install MSYS2, and in it run: {command}"
without-some-pdfs: The site is built without {count} of its {total} PDFs, such as {text}. No page links to them.
without-pdfs: The site is built without PDFs. Its sheet still prints from the browser.
missing-glyph: No font on this computer has the character “{text}” ({code}). Install a font that has it, such as one of the Noto fonts, or take it out.
missing-font: "No font on this computer has the character “{text}” ({code}). To install one: {command}"
worker-ended: The program that makes PDFs crashed or was stopped. The computer may have run out of memory.
pdf-failed: The PDF could not be made properly ({cause}).
too-long-to-print: The words do not fit on the {text}. Shorten the names or the wording.
text-does-not-fit: “{text}” cannot be made to fit on a card.
copies-out-of-range: "--copies takes a number from 1 to {limit}, not {count}."
