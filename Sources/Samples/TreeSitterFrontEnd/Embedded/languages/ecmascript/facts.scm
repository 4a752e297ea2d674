; What JavaScript and TypeScript have in common. The captures are explained in docs/facts.md.
; Where two patterns say what a node is, the later one is right.

; Expressions
(identifier) @identifier
(this) @self
(super) @super
[(null) (undefined)] @null
[(true) (false)] @value.boolean
(number) @value.number
[(string) (template_string)] @value.string
[(binary_expression) (unary_expression) (jsx_element) (jsx_self_closing_element)] @value
(binary_expression operator: ["==" "!=" "===" "!==" "<" ">" "<=" ">="]) @value.boolean
(binary_expression operator: ["??" "||"]) @group
(binary_expression left: (_) @its.condition operator: "&&") @branch
(binary_expression left: (_) @its.value operator: "instanceof" right: (_) @its.type) @cast
(unary_expression operator: "!" argument: (_) @its.condition) @value.boolean
(member_expression object: (_) @its.receiver property: (_) @its.name) @member
(member_expression object: (_) @its.condition (optional_chain))
(subscript_expression object: (_) @its.receiver index: (_) @its.argument) @index
(call_expression function: (_) @its.callee) @call
(arguments (_) @its.argument)
(new_expression constructor: (_) @its.type) @new
(new_expression constructor: (this) @type)
(array) @collection
(object) @new
((object) @collection (#eq? @collection "{}"))
(object . (spread_element (this))) @copy
((call_expression function: (_) @_outer arguments: (arguments . (call_expression function: (_) @ignore) @copy))
  (#eq? @_outer "JSON.parse") (#eq? @ignore "JSON.stringify"))
((call_expression function: (_) @ignore arguments: (arguments . (object) @ignore . (this))) @copy
  (#any-of? @ignore "Object.assign" "{}"))
(pair key: (_) @its.name value: (_) @its.value) @variable
(shorthand_property_identifier) @variable
(computed_property_name (_) @its.operand)
(shorthand_property_identifier_pattern) @field
(pair_pattern key: (_) @its.name value: (_) @its.value) @field
(object_assignment_pattern right: (_) @its.operand)
(unary_expression operator: "delete" @its.name argument: (subscript_expression) @group) @call
(arrow_function body: (_) @its.body) @closure
(arrow_function parameter: (_) @parameter)
(function_expression body: (_) @its.body) @closure
(function_expression name: (_) @ignore)
(ternary_expression condition: (_) @its.condition) @branch
(assignment_expression left: (_) @its.target right: (_) @its.value) @assignment
(augmented_assignment_expression left: (_) @its.target right: (_) @its.value) @assignment
(augmented_assignment_expression operator: ["+=" "-=" "*=" "/="] @is.compound)
(augmented_assignment_expression left: (_) @its.condition operator: ["??=" "||="])
(update_expression argument: (_) @its.target) @assignment @is.compound
(yield_expression) @yield
; Which method this calls is decided as the program runs.
(call_expression function: (subscript_expression object: (this)) @unreadable)
((call_expression function: (member_expression) @_name arguments: (arguments . (this)) @unreadable)
  (#eq? @_name "Object.assign"))

; Statements
(statement_block) @block
(variable_declarator name: (_) @its.name) @variable
(variable_declarator value: (_) @its.value)
(if_statement condition: (_) @its.condition) @branch
(for_in_statement left: (_) @its.name right: (_) @its.subject) @loop
[(for_statement) (while_statement) (do_statement)] @loop
(switch_statement value: (_) @its.subject) @switch
(return_statement) @return
(break_statement) @break
[(import_statement) (export_clause)] @ignore
(throw_statement) @throw
(try_statement body: (_) @try handler: (catch_clause body: (_) @catch))
(catch_clause parameter: (_) @ignore)
((call_expression function: (member_expression object: (_) @try property: (_) @_name) arguments: (arguments (_) @catch))
  (#eq? @_name "catch"))

; Types
(class_declaration name: (_) @its.name) @class
(class name: (_) @its.name) @class
(class !name) @new
(decorator) @attribute @ignore

; Members
(function_declaration name: (_) @its.name body: (_) @its.body) @function
(generator_function_declaration name: (_) @its.name body: (_) @its.body) @function
(method_definition name: (_) @its.name body: (_) @its.body) @function
(method_definition "get" @is.getter)
(method_definition name: (private_property_identifier) @is.private)
((method_definition name: (_) @is.initializer) (#eq? @is.initializer "constructor"))
(method_definition body: (statement_block . (throw_statement) .)) @is.abstract
((class_declaration body: (class_body (method_definition name: (computed_property_name) @_name))) @idiom.iterable
  (#eq? @_name "[Symbol.iterator]"))
; Node keeps the listeners for a class that announces its changes through it.
((class_declaration (class_heritage) @_base body: (_) @_body) @idiom.emitter
  (#match? @_base "\\bEventEmitter\\b") (#match? @_body "\\bthis\\.emit\\("))
((function_declaration name: (_) @is.client) (#eq? @is.client "main"))
"static" @is.static
(pair value: [(function_expression) (arrow_function)] @group) @function
(program
  [(lexical_declaration (variable_declarator value: [(function_expression) (arrow_function)] @group) @function)
   (variable_declaration (variable_declarator value: [(function_expression) (arrow_function)] @group) @function)])
(export_statement
  (lexical_declaration (variable_declarator value: [(function_expression) (arrow_function)] @group) @function))
; A constructor that keeps its first object, to give it out again.
((method_definition
  name: (_) @_name
  body: (statement_block
    (expression_statement [
      (assignment_expression left: (_) @_kept right: (this))
      (augmented_assignment_expression left: (_) @_kept right: (this))] @is.sole)))
  (#eq? @_name "constructor") (#not-match? @_kept "^this\\b"))
((method_definition
  name: (_) @_name
  body: (statement_block (if_statement consequence: (statement_block
    (expression_statement (assignment_expression left: (_) @_kept right: (this)) @is.sole)))))
  (#eq? @_name "constructor") (#not-match? @_kept "^this\\b"))
