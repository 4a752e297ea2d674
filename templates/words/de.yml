skip: Zum Text springen
contents: Inhalt
all-contents: Alle Kapitel anzeigen
subsections: Kapitel unter {name}
on-this-page: Auf dieser Seite
chapter: Kapitel {name}
chapters: Vorheriges und nächstes Kapitel
previous: Zurück
next: Weiter
start: Jetzt lesen
in-this-book: In diesem Buch
download: Herunterladen
edit: Diese Seite bearbeiten
heading-link: Link zu diesem Abschnitt
dark-scheme: Dunkle Farben
feed: Feed
language: Sprache
version: Version
untranslated: Dieses Kapitel ist noch nicht übersetzt und erscheint deshalb in der Originalsprache.
search: Suchen
search-prompt: Dieses Buch durchsuchen
search-none: Nichts gefunden.
search-count: "Treffer: {name}"
search-lacks: "Ohne: {name}"
search-failed: Der Suchindex konnte nicht geladen werden.
close: Schließen
note: Hinweis
tip: Tipp
important: Wichtig
warning: Warnung
caution: Vorsicht
experiment: Experiment
details: Details
done: Erledigt
not-done: Nicht erledigt
footnotes: Fußnoten
back-to-text: Zurück zum Text
copy: Kopieren
copied: Kopiert
copy-failed: Kopieren fehlgeschlagen
reveal: Verborgene Zeilen anzeigen
output: Ausgabe
fails: Absichtlich falsch
smell: "Code-Smell: {name}"
change-from: Änderungen gegenüber {name}
verified: Struktur geprüft
diagram: Klassendiagramm, aus dem Code erzeugt.
diagram-of: "{name}: Klassendiagramm, aus dem Code erzeugt."
enlarge: Vergrößern
unchanged: "Unveränderte Zeilen: {name}"
whole-program: Das ganze Programm in diesem Schritt
callout: Anmerkung {name}
all-members: Alle Member zeigen
previous-call: Voriger Aufruf
next-call: Nächster Aufruf
catalogue: Musterkatalog
roles: Rollen
shown-in: Gezeigt in
related: Verwandt
type-index: Verzeichnis der Typen
subject-index: Sachregister
index: Register
not-found: Seite nicht gefunden
not-found-advice: Unter dieser Adresse gibt es keine Seite. Vielleicht hilft das Inhaltsverzeichnis oder die Suche.
moved: Diese Seite wurde verschoben.
category-creational: Erzeugungsmuster
category-structural: Strukturmuster
category-behavioural: Verhaltensmuster
category-architectural: Architekturmuster
key: Legende
key-link: Bedeutung der Pfeile
key-diagrams: Klassendiagramme
key-boxes: Jeder Kasten ist ein Typ; seine Rolle steht kursiv unter dem Namen. Private Member tragen ein −, statische sind unterstrichen. An einer Pfeilspitze bedeutet * viele und 0..1 eins oder keins.
arrow-inherits: erbt von
arrow-conforms: erfüllt oder implementiert
arrow-holds: hält, in der genannten Eigenschaft
arrow-owns: "besitzt: erzeugt und hält es"
arrow-gathers: hält eine Sammlung von
arrow-weak: hält schwach, ohne es am Leben zu halten
arrow-uses: verwendet oder erzeugt, ohne es zu halten
key-smells: Code-Smells
smell-sign: "Anzeichen:"
smell-remedy: "Abhilfe:"
