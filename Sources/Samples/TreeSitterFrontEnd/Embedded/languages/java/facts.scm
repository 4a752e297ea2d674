; The captures are explained in docs/facts.md. Where two patterns say what a node is, the later one is right.

; Types
(class_declaration name: (_) @its.name) @class
(record_declaration "record" @keyword name: (_) @its.name) @struct
(interface_declaration "interface" @keyword name: (_) @its.name) @interface
(enum_declaration name: (_) @its.name) @enum
(superclass (_) @its.supertype)
(type_list (_) @its.supertype)
(type_parameter (type_identifier) @its.name) @generic
(type_bound (_) @its.type)

; Members
(method_declaration type: (_) @its.type name: (_) @its.name) @function
(method_declaration body: (_) @its.body)
(constructor_declaration name: (_) @its.name body: (_) @its.body) @function @is.initializer
(record_declaration parameters: (formal_parameters) @function @is.initializer)
(record_declaration parameters: (formal_parameters (formal_parameter) @is.stored @is.constant))
(compact_constructor_declaration name: (_) @ignore)
(formal_parameter type: (_) @its.type name: (_) @its.name) @parameter
(spread_parameter (_) @its.type . (variable_declarator)) @parameter @is.many
(field_declaration type: (_) @its.type) @variable
(constant_declaration type: (_) @its.type) @variable @is.static @is.constant
(variable_declarator name: (_) @its.name)
(variable_declarator value: (_) @its.value)
(variable_declarator dimensions: (_) @is.many)
(enum_constant name: (_) @its.name) @case
(modifiers "static" @is.static)
(modifiers "private" @is.private)
(modifiers "protected" @is.protected)
(modifiers "final" @is.constant)
(modifiers "abstract" @is.abstract)
[(annotation) (marker_annotation)] @attribute @ignore
((method_declaration (modifiers "static") name: (_) @_name) @is.client (#eq? @_name "main"))
((marker_annotation name: (_) @_name) @is.client (#eq? @_name "Test"))

; Lombok
([(annotation name: (_) @_name) (marker_annotation name: (_) @_name)] @idiom.builder
  (#any-of? @_name "Builder" "SuperBuilder"))
([(annotation name: (_) @_name) (marker_annotation name: (_) @_name)] @idiom.getters
  (#any-of? @_name "Getter" "Data" "Value"))
([(annotation name: (_) @_name) (marker_annotation name: (_) @_name)] @idiom.setters (#any-of? @_name "Setter" "Data"))
([(annotation name: (_) @_name) (marker_annotation name: (_) @_name)] @idiom.constructor
  (#any-of? @_name "AllArgsConstructor" "RequiredArgsConstructor" "Value"))
((annotation name: (_) @_name arguments: (_) @_access) @idiom.private-constructor
  (#eq? @_name "NoArgsConstructor") (#match? @_access "PRIVATE"))

; The JDK keeps the list of observers for a class that announces its changes through it.
((class_declaration superclass: (superclass (_) @_base) body: (_) @_body) @idiom.observable
  (#any-of? @_base "Observable" "java.util.Observable") (#match? @_body "\\bnotifyObservers\\("))
((method_invocation object: (_) name: (_) @_name) @idiom.bound-properties (#eq? @_name "firePropertyChange"))

; Written types
(type_identifier) @type
(scoped_type_identifier (type_identifier) @its.name .) @type
(generic_type . (_) @its.name) @type
(type_arguments (_) @its.argument)
(array_type) @type.many

; Expressions
(identifier) @identifier
(this) @self
(super) @super
(null_literal) @null
[(true) (false)] @value.boolean
[(decimal_integer_literal) (decimal_floating_point_literal)] @value.number
(string_literal) @value.string
[(binary_expression) (unary_expression)] @value
(binary_expression operator: ["==" "!=" "<" ">" "<=" ">=" "&&" "||"]) @value.boolean
(binary_expression left: (_) @its.condition operator: "&&")
(field_access object: (_) @its.receiver field: (identifier) @its.name) @member
(field_access field: (this)) @self
(array_access array: (_) @its.receiver index: (_) @its.argument) @index
(method_invocation name: (_) @its.name) @call
(method_invocation object: (_) @its.receiver)
(explicit_constructor_invocation constructor: (_) @its.callee) @call
(argument_list (_) @its.argument)
(object_creation_expression type: (_) @its.type) @new
[(array_creation_expression) (array_initializer)] @collection
(array_creation_expression type: (_) @ignore)
(dimensions_expr) @its.operand
(cast_expression type: (_) @its.type value: (_) @its.value) @cast
(instanceof_expression left: (_) @its.value right: (_) @its.type) @cast
(instanceof_expression name: (_) @its.name)
(lambda_expression body: (_) @its.body) @closure
(lambda_expression parameters: (identifier) @parameter)
(inferred_parameters (identifier) @parameter)
(method_reference . (_) @its.receiver) @reference
(method_reference "::" . [(identifier) "new"] @its.name)
(ternary_expression condition: (_) @its.condition) @branch
(assignment_expression left: (_) @its.target right: (_) @its.value) @assignment
(assignment_expression operator: ["+=" "-=" "*=" "/="] @is.compound)
(update_expression (_) @its.target) @assignment @is.compound

; Statements
[(block) (constructor_body)] @block
(local_variable_declaration type: (_) @its.type) @variable
(resource type: (_) @its.type name: (_) @its.name value: (_) @its.value) @variable
(catch_formal_parameter name: (_) @its.name) @variable
(if_statement condition: (_) @its.condition) @branch
(enhanced_for_statement type: (_) @its.type name: (_) @its.name value: (_) @its.subject) @loop
[(for_statement) (while_statement) (do_statement)] @loop
(switch_expression condition: (_) @its.subject) @switch
(switch_label (_) @its.pattern)
(type_pattern . (_) @its.type (identifier) @its.name) @cast
(switch_rule (block) @block.valued)
(return_statement) @return
(break_statement) @break
[(package_declaration) (import_declaration) (throws) (permits) (catch_type) (class_literal)] @ignore
(throw_statement) @throw
(try_statement body: (_) @try (catch_clause body: (_) @catch))
(try_with_resources_statement body: (_) @try (catch_clause body: (_) @catch))
(modifiers "volatile" @is.volatile)
(synchronized_statement "synchronized" @call)
