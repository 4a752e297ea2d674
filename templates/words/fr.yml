skip: Aller au texte
contents: Sommaire
all-contents: Afficher tous les chapitres
subsections: Chapitres de {name}
on-this-page: Sur cette page
chapter: Chapitre {name}
chapters: Chapitres précédent et suivant
previous: Précédent
next: Suivant
start: Commencer la lecture
in-this-book: Dans ce livre
download: Télécharger
edit: Modifier cette page
heading-link: Lien vers cette section
dark-scheme: Couleurs sombres
feed: Flux
language: Langue
version: Version
untranslated: Ce chapitre n’est pas encore traduit ; il est donc affiché dans sa langue d’origine.
search: Rechercher
search-prompt: Rechercher dans ce livre
search-none: Aucun résultat.
search-count: "Résultats : {name}"
search-lacks: "Sans : {name}"
search-failed: Impossible de charger l’index de recherche.
close: Fermer
note: Remarque
tip: Astuce
important: Important
warning: Avertissement
caution: Attention
experiment: Expérience
details: Détails
done: Fait
not-done: À faire
footnotes: Notes
back-to-text: Retour au texte
copy: Copier
copied: Copié
copy-failed: Copie impossible
reveal: Afficher les lignes masquées
output: Sortie
fails: Volontairement erroné
smell: "Mauvaise odeur : {name}"
change-from: Changements par rapport à {name}
verified: Structure vérifiée
diagram: Diagramme de classes, tiré du code.
diagram-of: "{name} : diagramme de classes, tiré du code."
enlarge: Agrandir
unchanged: "Lignes inchangées : {name}"
whole-program: Le programme complet à cette étape
callout: Note {name}
all-members: Afficher tous les membres
previous-call: Appel précédent
next-call: Appel suivant
catalogue: Catalogue des patrons
roles: Rôles
shown-in: Présenté dans
related: Voir aussi
type-index: Index des types
subject-index: Index des sujets
index: Index
not-found: Page introuvable
not-found-advice: Il n’y a pas de page à cette adresse. Essayez le sommaire ou la recherche.
moved: Cette page a été déplacée.
category-creational: Création
category-structural: Structure
category-behavioural: Comportement
category-architectural: Architecture
key: Légende
key-link: Sens des flèches
key-diagrams: Diagrammes de classes
key-boxes: Chaque boîte est un type, avec son rôle en italique sous son nom. Un membre privé porte un −, un membre statique est souligné. À la pointe d’une flèche, * signifie plusieurs et 0..1 un ou aucun.
arrow-inherits: hérite de
arrow-conforms: adopte ou implémente
arrow-holds: détient, dans la propriété indiquée
arrow-owns: "possède : le crée et le détient"
arrow-gathers: détient une collection de
arrow-weak: détient faiblement, sans le maintenir en vie
arrow-uses: utilise ou crée, sans le détenir
key-smells: Mauvaises odeurs
smell-sign: "Signe :"
smell-remedy: "Remède :"
