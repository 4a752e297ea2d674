skip: Vai al testo
contents: Indice
all-contents: Mostra tutti i capitoli
subsections: Capitoli di {name}
on-this-page: In questa pagina
chapter: Capitolo {name}
chapters: Capitolo precedente e successivo
previous: Precedente
next: Successivo
start: Inizia a leggere
in-this-book: In questo libro
download: Scarica
edit: Modifica questa pagina
heading-link: Link a questa sezione
dark-scheme: Colori scuri
feed: Feed
language: Lingua
version: Versione
untranslated: Questo capitolo non è ancora stato tradotto, perciò è mostrato nella lingua originale.
search: Cerca
search-prompt: Cerca in questo libro
search-none: Nessun risultato.
search-count: "Risultati: {name}"
search-lacks: "Senza: {name}"
search-failed: Impossibile caricare l’indice di ricerca.
close: Chiudi
note: Nota
tip: Suggerimento
important: Importante
warning: Avvertenza
caution: Attenzione
experiment: Esperimento
details: Dettagli
done: Fatto
not-done: Da fare
footnotes: Note
back-to-text: Torna al testo
copy: Copia
copied: Copiato
copy-failed: Impossibile copiare
reveal: Mostra le righe nascoste
output: Output
fails: Sbagliato di proposito
smell: "Code smell: {name}"
change-from: Cosa è cambiato da «{name}»
verified: Struttura verificata
diagram: Diagramma delle classi, ricavato dal codice.
diagram-of: "{name}: diagramma delle classi, ricavato dal codice."
enlarge: Ingrandisci
unchanged: "Righe invariate: {name}"
whole-program: Il programma completo a questo passo
callout: Nota {name}
all-members: Mostra tutti i membri
previous-call: Chiamata precedente
next-call: Chiamata successiva
catalogue: Catalogo dei pattern
roles: Ruoli
shown-in: Compare in
related: Correlati
type-index: Indice dei tipi
subject-index: Indice degli argomenti
index: Indice analitico
not-found: Pagina non trovata
not-found-advice: "A questo indirizzo non c’è alcuna pagina. Forse è stata spostata: prova l’indice o la ricerca."
moved: Questa pagina è stata spostata.
category-creational: Creazionali
category-structural: Strutturali
category-behavioural: Comportamentali
category-architectural: Architetturali
key: Legenda degli esempi
key-link: Legenda delle frecce
key-diagrams: Diagrammi delle classi
key-boxes: Ogni riquadro è un tipo, con il suo ruolo in corsivo sotto il nome. Un membro privato è segnato con −, uno statico è sottolineato. Sulla punta di una freccia, * significa molti e 0..1 uno o nessuno.
arrow-inherits: eredita da
arrow-conforms: è conforme a, o implementa
arrow-holds: conserva, nella proprietà indicata
arrow-owns: "possiede: lo crea e lo conserva"
arrow-gathers: conserva una collezione di
arrow-weak: conserva con un riferimento debole, senza tenerlo in vita
arrow-uses: usa o crea, senza conservare
key-smells: Code smell
smell-sign: "Sintomo:"
smell-remedy: "Rimedio:"
