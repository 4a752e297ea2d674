skip: Ir para o texto
contents: Sumário
all-contents: Mostrar todos os capítulos
subsections: Capítulos de {name}
on-this-page: Nesta página
chapter: Capítulo {name}
chapters: Capítulo anterior e seguinte
previous: Anterior
next: Seguinte
start: Começar a ler
in-this-book: Neste livro
download: Baixar
edit: Editar esta página
heading-link: Link para esta seção
dark-scheme: Cores escuras
feed: Feed
language: Idioma
version: Versão
untranslated: Este capítulo ainda não foi traduzido, por isso aparece no idioma original.
search: Pesquisar
search-prompt: Pesquisar neste livro
search-none: Nada foi encontrado.
search-count: "Resultados: {name}"
search-lacks: "Sem: {name}"
search-failed: Não foi possível carregar o índice de pesquisa.
close: Fechar
note: Nota
tip: Dica
important: Importante
warning: Aviso
caution: Cuidado
experiment: Experimento
details: Detalhes
done: Feito
not-done: Por fazer
footnotes: Notas de rodapé
back-to-text: Voltar ao texto
copy: Copiar
copied: Copiado
copy-failed: Não foi possível copiar
reveal: Mostrar linhas ocultas
output: Saída
fails: Errado de propósito
smell: "Mau cheiro: {name}"
change-from: O que mudou desde “{name}”
verified: Estrutura verificada
diagram: Diagrama de classes, desenhado a partir do código.
diagram-of: "{name}: diagrama de classes, desenhado a partir do código."
enlarge: Ampliar
unchanged: "Linhas sem alteração: {name}"
whole-program: O programa completo neste passo
callout: Nota {name}
all-members: Mostrar todos os membros
previous-call: Chamada anterior
next-call: Próxima chamada
catalogue: Catálogo de padrões
roles: Papéis
shown-in: Aparece em
related: Relacionados
type-index: Índice de tipos
subject-index: Índice de assuntos
index: Índice
not-found: Página não encontrada
not-found-advice: Não há nenhuma página neste endereço. Ela pode ter mudado de lugar; tente o sumário ou a pesquisa.
moved: Esta página mudou de endereço.
category-creational: Criacionais
category-structural: Estruturais
category-behavioural: Comportamentais
category-architectural: Arquiteturais
key: Legenda dos exemplos
key-link: Legenda das setas
key-diagrams: Diagramas de classes
key-boxes: Cada caixa é um tipo, com o seu papel em itálico sob o nome. Um membro privado leva −, e um estático é sublinhado. Na ponta de uma seta, * significa vários e 0..1 significa um ou nenhum.
arrow-inherits: herda de
arrow-conforms: adota ou implementa
arrow-holds: guarda, na propriedade indicada
arrow-owns: "possui: cria e guarda"
arrow-gathers: guarda uma coleção de
arrow-weak: guarda por referência fraca, sem o manter vivo
arrow-uses: usa ou cria, sem guardar
key-smells: Maus cheiros
smell-sign: "Sinal:"
smell-remedy: "Solução:"
