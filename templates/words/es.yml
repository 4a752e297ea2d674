skip: Saltar al texto
contents: Índice
all-contents: Mostrar todos los capítulos
subsections: Capítulos de {name}
on-this-page: En esta página
chapter: Capítulo {name}
chapters: Capítulo anterior y siguiente
previous: Anterior
next: Siguiente
start: Empezar a leer
in-this-book: En este libro
download: Descargar
edit: Editar esta página
heading-link: Enlace a esta sección
dark-scheme: Colores oscuros
feed: Canal de novedades
language: Idioma
version: Versión
untranslated: Este capítulo aún no está traducido, por lo que se muestra en el idioma original.
search: Buscar
search-prompt: Buscar en este libro
search-none: No se encontró nada.
search-count: "Resultados: {name}"
search-lacks: "Sin: {name}"
search-failed: No se pudo cargar el índice de búsqueda.
close: Cerrar
note: Nota
tip: Consejo
important: Importante
warning: Advertencia
caution: Precaución
experiment: Experimento
details: Detalles
done: Hecho
not-done: Pendiente
footnotes: Notas
back-to-text: Volver al texto
copy: Copiar
copied: Copiado
copy-failed: No se pudo copiar
reveal: Mostrar las líneas ocultas
output: Salida
fails: Incorrecto a propósito
smell: "Mal olor: {name}"
change-from: Cambios respecto a {name}
verified: Estructura comprobada
diagram: Diagrama de clases, generado a partir del código.
diagram-of: "{name}: diagrama de clases, generado a partir del código."
enlarge: Ampliar
unchanged: "Líneas sin cambios: {name}"
whole-program: El programa completo en este paso
callout: Nota {name}
all-members: Mostrar todos los miembros
previous-call: Llamada anterior
next-call: Llamada siguiente
catalogue: Catálogo de patrones
roles: Roles
shown-in: Aparece en
related: Relacionados
type-index: Índice de tipos
subject-index: Índice temático
index: Índice alfabético
not-found: Página no encontrada
not-found-advice: No hay ninguna página en esta dirección. Prueba con el índice o la búsqueda.
moved: Esta página se ha movido.
category-creational: Creacionales
category-structural: Estructurales
category-behavioural: De comportamiento
category-architectural: De arquitectura
key: Leyenda
key-link: Significado de las flechas
key-diagrams: Diagramas de clases
key-boxes: Cada caja es un tipo, con su rol en cursiva bajo el nombre. Los miembros privados llevan − y los estáticos van subrayados. En la punta de una flecha, * significa muchos y 0..1, uno o ninguno.
arrow-inherits: hereda de
arrow-conforms: adopta o implementa
arrow-holds: guarda, en la propiedad indicada
arrow-owns: "posee: lo crea y lo guarda"
arrow-gathers: guarda una colección de
arrow-weak: guarda una referencia débil, sin mantenerlo vivo
arrow-uses: usa o crea, sin guardarlo
key-smells: Malos olores
smell-sign: "Síntoma:"
smell-remedy: "Remedio:"
