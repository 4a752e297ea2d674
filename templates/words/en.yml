# Navigation
skip: Skip to the text
contents: Contents
all-contents: Show all chapters
subsections: Chapters under {name}
on-this-page: On this page
chapter: Chapter {name}
chapters: Previous and next chapter
previous: Previous
next: Next
start: Start reading
in-this-book: In this book
download: Download
edit: Edit this page
heading-link: Link to this section
dark-scheme: Dark colours
feed: Feed
language: Language
version: Version
untranslated: This chapter has not been translated yet, so it is shown in the original language.

# Search
search: Search
search-prompt: Search this book
search-none: Nothing was found.
search-count: "Results: {name}"
search-lacks: "Without: {name}"
search-failed: The search index could not be loaded.
close: Close

# Text
note: Note
tip: Tip
important: Important
warning: Warning
caution: Caution
experiment: Experiment
details: Details
done: Done
not-done: Not done
footnotes: Footnotes
back-to-text: Back to the text

# Samples
copy: Copy
copied: Copied
copy-failed: Could not copy
reveal: Show hidden lines
output: Output
fails: Wrong on purpose
smell: "Smell: {name}"
change-from: What changed from “{name}”
verified: Structure checked
diagram: Class diagram, drawn from the code.
diagram-of: "{name}: class diagram, drawn from the code."
enlarge: Enlarge
unchanged: "Unchanged lines: {name}"
whole-program: The whole program at this step
callout: Note {name}
all-members: Show all members
previous-call: Previous call
next-call: Next call

# Generated pages
catalogue: Pattern catalogue
roles: Roles
shown-in: Shown in
related: Related
type-index: Index of types
subject-index: Subject index
index: Index
not-found: Page not found
not-found-advice: There is no page at this address. It may have moved; try the contents or the search.
moved: This page has moved.

# The catalogue's categories. One that is not here is shown as its pattern file spells it.
category-creational: Creational
category-structural: Structural
category-behavioural: Behavioural
category-architectural: Architectural

# The key to diagrams and smells
key: Key to the samples
key-link: Key to the arrows
key-diagrams: Class diagrams
key-boxes: Each box is a type, with the role that it plays in italics under its name. A private member is marked −, and a static one is underlined. At the point of an arrow, * means many and 0..1 means one or none.
arrow-inherits: inherits from
arrow-conforms: conforms to, or implements
arrow-holds: holds, in the property that is named
arrow-owns: "owns: creates it and holds it"
arrow-gathers: holds a collection of
arrow-weak: holds weakly, without keeping it alive
arrow-uses: uses or creates, without holding
key-smells: Smells
smell-sign: "Sign:"
smell-remedy: "Remedy:"
