# What the reading of a teacher's list goes by. Every word is in lower case.

limits:
  pairs: 200
  characters: 120 # on one card
  cells: 10000 # in the whole list, before any are skipped

# What may stand between two cards, in ranks. The first rank with one that parts most lines decides.
# In it, the one that parts the most is taken, or else the earliest, and the rest are offered.
# Python and browsers share every pattern here, so none looks behind.
#   mark: what --separator calls it
#   cuts: `cells` at every mark outside quotes, as a spreadsheet does; `once` in each line; once, but
#     only between `words`; `sums` too, if --columns asks for two cards; or only when `asked`
#   at: where to cut, by the first pattern that does. It is the mark, or as in the mark's first row.
#   if: what a line must have, to count as parted
#   mixes: people slip it into a list that has another mark between its words
#   punctuates: it is also found inside a card, so whole lines are offered
separators:
  - - {mark: tab, cuts: cells, if: '\t *\S|^[^,;]*\t'}
  # A program puts no space after its separator, and a decimal comma has a digit on each side.
  - - {mark: ";", cuts: cells, if: ';[^ ;]|^[^,;]*;+$'}
    - {mark: ",", cuts: cells, if: '[^0-9],[^ ]|,[^0-9 ]|,$'}
    - {mark: "|", cuts: cells, if: '^\|.+\|.+\|$'}
    - {mark: "→", cuts: words, at: ['<?[-=–]{1,2}>|[→←↔⇒⇔⟶➔➜➡]\ufe0f?'], mixes: yes}
    - {mark: "::", cuts: once}
    - {mark: "=", cuts: words, at: ['[=＝](?!=?>)'], mixes: yes}
    - {mark: " - ", cuts: words, at: ['\s[-–—－―ـ]+\s|—+', '\s--?(?![->])|--?\s|[–－―]+'], mixes: yes}
    - {mark: ";", cuts: cells, if: '^[^;]*; [^;]*$'}
    - {mark: "|", cuts: words}
    - {mark: ",", cuts: cells, if: '^[^,]*, [^,]*$'}
    - {mark: ":", cuts: words, at: [':(?![0-9/\\])|：'], if: '(?:^|[^:]):(?!:)|：', punctuates: yes}
    - {mark: "；", cuts: once, punctuates: yes}
    - {mark: "؛", cuts: once, punctuates: yes}
    - {mark: "，", cuts: once, punctuates: yes}
    - {mark: "،", cuts: once, punctuates: yes}
    - {mark: "、", cuts: once, at: ['[、､]'], punctuates: yes}
    - {mark: space, cuts: once, at: ['\s{2,}|\u3000'], punctuates: yes}
  - - {mark: ";", cuts: cells, if: '; *[^ ;]'}
  # Any comma parts cells, but not those of 1/2 = 0,5 or 1 km = 1,000 m, nor 0,5 beside a dash.
  - - mark: ","
      cuts: cells
      if: '^(?![^=→a-z?_□]*(?: [a-zA-Z]+ )?[=→] *[0-9]|.*[-–:] 0,[0-9]|0,[0-9]+(?: [-–]|:) ).*,'
    - {mark: "→", cuts: sums}
    - {mark: "=", cuts: sums}
    - {mark: " - ", cuts: sums}
    - {mark: ":", cuts: sums}
  - - {mark: "|", cuts: asked}
    - {mark: /, cuts: asked, at: ['\s/\s|／', '/(?![0-9])'], if: '\s/\s|^[^.]*$'}
    - {mark: "-", cuts: asked, at: ['[-‐‑]'], if: '^[^.]*$'}
    - {mark: "…", cuts: asked, at: ['…+|\.{3,}']}
    - {mark: "−", cuts: asked, if: '[^\s0-9]{2} − [^\s0-9]{2}'}
    - {mark: "ー", cuts: asked, if: '^[^ー]*[^ぁ-ヿ]ー'}
    - {mark: "~", cuts: asked, at: ['[~〜～]']}
    - {mark: ">", cuts: asked, if: '^[^0-9<]*$'}
    - {mark: "・", cuts: asked, at: ['[・·]']}
  - - {mark: space, cuts: asked, at: ['\s'], if: '^[^×+÷=−]*$|^\S+\s\S+$'}

patterns:
  # The number, letter or bullet that starts a typed line.
  marker: '^[ \t]*(?:[(（]?([0-9٠-٩۰-۹０-９]{1,3}|[A-Za-z])(?:[.)](?:[ \t\xa0]+|(?=[A-Za-z]{2}))|[．）](?![0-9０-９])[ \u3000]*|、(?=.*[，：－—=])|- (?=.*(?:[=:]| [-–ـ] )))|[•◦▪●○■‣·・☐\uf0b7][ \t\xa0]*|[-*–][ \t\xa0]+(?![0-9]))(?=[^\s,;])'
  # Icons, named pictures and endings such as “Hund, -e” have marks of their own.
  uncut: ':[a-z]+-[a-z0-9-]+:|!\[[^\[\]]*\]\([^()]*\)|, -(?=\S)'
  # The line under a Markdown table's heading.
  rule: '^(?=.*\|)(?=.*--)[ |:-]+$'
  anki-settings: '^(?:#(?:separator|html|columns|tags|deck|notetype|guid|if matches)(?: column)?:.*\n)*'
  # What shows that Anki wrote a file which does not say so.
  anki-sign: '\[sound:|[^\s>]</[a-z]+>|\S(?:&nbsp;|<br ?/?>)\S|<img src=["\x27][^<>]{1,200}\.[a-z]{3,4}["\x27]|\{\{c[0-9]+::'
  # A sound, a reading as a tag, a reading in brackets and a cloze. Only what is captured stays.
  anki-unseen: '\[sound:[^\[\]]*\]|<r[tp]\b.{0,200}?</r[tp]>| ?([々\u3400-\u9fff]{1,20})\[(?!sound:)[^\[\]]*\]|\{\{c[0-9]+::([^{}]{0,200}?)(?:::[^{}:]{0,200})?\}\}'
  html-break: '<(?:br|/?div|/?p|/?li)\b[^<>]*>'
  html-shift: '<(su[bp])\b[^<>]*>(.{0,200}?)</su[bp]>'
  html-tag: '</?[A-Za-z][^<>]*>'
  html-picture: '<img\b[^<>]*?\bsrc=["\x27]([^"\x27<>]+)'

# Characters, the same raised or lowered, and the sign that stands in for any others.
shifts:
  sup: ["0123456789+-−=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", "^"]
  sub: ["0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", "_"]

# A first row is a heading when every word in it is here, with or without an s.
headings: [
  question, answer, term, definition, word, meaning, translation, clue, prompt, response, solution,
  problem, sum, result, front, back, side, card, pair, match, matches, partner, picture, image,
  icon, photo, sight, vocabulary, vocab, phrase, expression, synonym, antonym, opposite, text,
  label, column, name, key, keyword, country, capital, symbol, element, frage, antwort, begriff,
  wort, bedeutung, réponse, mot, définition, pregunta, respuesta, palabra, gaelic, latin,
  mandarin
  ]

# So are the names that these languages have for one another, which Babel knows.
languages: [
  ar, bn, cs, cy, da, de, el, en, es, fa, fi, fr, ga, he, hi, hu, it, ja, ko, nl, "no", pa, pl, pt,
  ro, ru, sv, sw, th, tr, uk, ur, vi, zh
  ]

# The maker offers those as the cards' languages, and these too.
more-card-languages: [ca, gd, id, la, yue, zh-Hant]

# These count too where the row has two different cells. Alone, they are likely to be cards.
paired-headings: [
  singular, plural, fraction, decimal, percentage, percent, equivalent, equation, calculation,
  formula, number, numeral, digit, figure, present, past, tense, participle, infinitive, verb, noun,
  adjective, adverb, comparative, superlative, masculine, feminine, uppercase, lowercase, upper,
  lower, case, letter, contraction, abbreviation, homophone, rhyme, prefix, suffix, root, base,
  date, event, year, time, analogue, analog, digital, shape, animal, city, state, author, title,
  inventor, invention, value, example, description, explanation, pronunciation, reading, kanji,
  hiragana, katakana, romaji, pinyin, hanzi, singulier, pluriel, traduction, einzahl, mehrzahl,
  übersetzung, vorderseite, rückseite, traducción, definición, significado, pergunta, resposta,
  palavra, tradução, inglês, pytanie, odpowiedź, słowo, tłumaczenie, polski, angielski, soru, cevap,
  kelime, anlam, türkçe, ingilizce, 問題, 答え, 単語, 意味, もんだい, こたえ, ことば, いみ, 英語, 日本語, 问题, 答案, 单词, 意思, 英文, 中文, سؤال, جواب,
  السؤال, الجواب, الكلمة, المعنى
  ]

# Headings of a column that only numbers the rows.
numbering: [
  "no", "#", nr, n°, nº, №, num, id, item, row, lp, 番号, 序号
  ]

# Headings of a column of notes.
asides: [
  note, notes, comment, comments, remark, remarks, tag, tags, hint, hints, week, unit, lesson,
  level, topic, category, page, source, notizen, bemerkung, bemerkungen, kommentar, remarque,
  remarques, commentaire, commentaires, nota, notas, comentarios, observações, uwagi, notlar, 備考,
  メモ, 备注, ملاحظات
  ]

# A last row that has one of these and a column's sum, or the number of rows, is a total.
totals: [
  total, totals, grand total, subtotal, total words, total pairs, gesamt, summe, insgesamt, razem,
  toplam, 合計, 合计, 总计, المجموع
  ]

# An odd card whose name starts with one of these, as “Mr. Grumpy” does, takes no article.
titles: [
  mr, mrs, ms, miss, mx, mister, dr, doctor, prof, professor, captain, capt, sir, dame, lord, uncle,
  aunt, auntie, aunty, granny, grandma, grandpa, grandad, nana, cousin, saint, st, madam, madame,
  mme, monsieur, herr, frau, señor, señora, sergeant, inspector
  ]
