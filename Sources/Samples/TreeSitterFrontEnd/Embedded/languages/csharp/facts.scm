; The captures are explained in docs/facts.md. Where two patterns say what a node is, the later one is right.

; Expressions
(identifier) @identifier
"this" @self
"base" @super
(null_literal) @null
(boolean_literal) @value.boolean
[(integer_literal) (real_literal)] @value.number
[(string_literal) (interpolated_string_expression)] @value.string
(binary_expression) @value
(binary_expression operator: ["==" "!=" "<" ">" "<=" ">=" "&&" "||"]) @value.boolean
(binary_expression operator: "??") @group
(prefix_unary_expression "!") @value.boolean
(prefix_unary_expression ["++" "--"] (_) @its.target) @assignment @is.compound
(postfix_unary_expression (_) @its.target ["++" "--"]) @assignment @is.compound
(member_access_expression expression: _ @its.receiver name: (_) @its.name) @member
(conditional_access_expression
  condition: (_) @its.receiver @its.condition (member_binding_expression name: (_) @its.name)) @member
(element_access_expression expression: _ @its.receiver) @index
(invocation_expression function: (_) @its.callee) @call
(constructor_initializer ["base" "this"] @its.callee) @call
(argument) @its.argument
(argument name: (_) @its.name (_) @its.value .) @variable
(tuple_expression (argument) @group)
(base_list (argument_list) @call.super)
(primary_constructor_base_type (argument_list) @call.super)
(object_creation_expression type: (_) @its.type) @new
(implicit_object_creation_expression) @new
(object_creation_expression (initializer_expression (_) @its.argument))
(implicit_object_creation_expression (initializer_expression (_) @its.argument))
[(array_creation_expression) (implicit_array_creation_expression) (element_binding_expression)] @collection
(array_creation_expression type: (_) @ignore)
(with_expression) @copy
(cast_expression type: (_) @its.type value: (_) @its.value) @cast
(as_expression left: (_) @its.value right: (_) @its.type) @cast
(is_pattern_expression expression: (_) @its.value) @cast
(is_pattern_expression pattern: [(constant_pattern) (negated_pattern)]) @value.boolean
(declaration_pattern type: (_) @its.type)
(declaration_pattern name: (_) @its.name)
(declaration_expression type: (_) @its.type name: (_) @its.name) @cast
(lambda_expression body: (_) @its.body) @closure
(anonymous_method_expression) @closure
(implicit_parameter) @parameter
(conditional_expression condition: (_) @its.condition) @branch
(switch_expression . (_) @its.subject) @switch
(switch_expression_arm . (_) @its.pattern)
(when_clause) @its.operand
(switch_expression_arm (declaration_pattern) @cast)
(assignment_expression left: (_) @its.target right: (_) @its.value) @assignment
(assignment_expression operator: ["+=" "-=" "*=" "/="] @is.compound)
(initializer_expression (assignment_expression left: (_) @its.name) @variable)

; Statements
(block) @block
[(local_declaration_statement) (field_declaration)] @variable
(for_statement initializer: (variable_declaration) @variable)
(using_statement (variable_declaration) @variable)
(variable_declaration type: (_) @its.type)
(variable_declarator name: (_) @its.name)
(variable_declarator "=" (_) @its.value)
(if_statement condition: (_) @its.condition) @branch
(foreach_statement type: (_) @its.type left: (_) @its.name right: (_) @its.subject) @loop
[(for_statement) (while_statement) (do_statement)] @loop
(switch_statement value: (_) @its.subject) @switch
(switch_section [(constant_pattern) (declaration_pattern) @cast] @its.pattern)
(return_statement) @return
(yield_statement) @yield
(break_statement) @break
[(using_directive) (typeof_expression) (catch_declaration)] @ignore
[(throw_statement) (throw_expression)] @throw
(try_statement body: (_) @try (catch_clause body: (_) @catch))
(query_expression) @loop
(from_clause name: (_) @its.name "in" . (_) @its.subject)
(select_clause) @its.value
(namespace_declaration name: (_) @ignore)
(file_scoped_namespace_declaration name: (_) @ignore)

; Written types
(predefined_type) @type
(generic_name (identifier) @its.name) @type
(qualified_name name: (_) @its.name) @type
(type_argument_list (_) @its.argument)
(array_type) @type.many
(nullable_type) @type.optional
(tuple_element name: (_) @ignore)

; Types
(class_declaration name: (_) @its.name) @class
(struct_declaration name: (_) @its.name) @struct
(record_declaration "record" @keyword name: (_) @its.name) @struct
(interface_declaration "interface" @keyword name: (_) @its.name) @interface
(enum_declaration name: (_) @its.name) @enum
(delegate_declaration type: (_) @its.type name: (_) @its.name) @alias
(base_list [(identifier) (generic_name) (qualified_name)] @its.supertype)
(primary_constructor_base_type type: (_) @its.supertype)
(type_parameter name: (_) @its.name) @generic
(type_parameter_constraints_clause (identifier) @its.name) @generic
(type_parameter_constraint type: (_) @its.type)

; Members, which are private unless they say otherwise
(class_declaration body: (declaration_list "{" @section @is.private))
(struct_declaration body: (declaration_list "{" @section @is.private))
(method_declaration returns: (_) @its.type name: (_) @its.name) @function
(method_declaration body: (_) @its.body)
(local_function_statement type: (_) @its.type name: (_) @its.name body: (_) @its.body) @function
(constructor_declaration name: (_) @its.name body: (_) @its.body) @function @is.initializer
(indexer_declaration type: (_) @its.type "this" @its.name) @function
(indexer_declaration value: (_) @its.body)
(indexer_declaration (accessor_list (accessor_declaration name: "get" body: (_) @its.body)))
(operator_declaration type: (_) @its.type "operator" @its.name body: (_) @its.body) @function
(conversion_operator_declaration "operator" @its.name type: (_) @its.type body: (_) @its.body) @function
(destructor_declaration body: (_) @its.body) @function @is.finalizer
(event_declaration type: (_) @its.type name: (_) @its.name) @variable @is.many
(event_declaration (accessor_list (accessor_declaration body: (_) @its.body) @function @its.observer))
(class_declaration (parameter_list (parameter) @is.stored @is.private) @function @is.initializer @is.primary)
(record_declaration (parameter_list (parameter) @is.stored @is.constant) @function @is.initializer @is.primary)
(parameter name: (_) @its.name) @parameter
(parameter type: (_) @its.type)
(parameter "=" (_) @its.value)
(parameter_list "params" type: (_) @ignore name: (_) @parameter @is.many)
(parameter_list "params" type: (array_type type: (_) @its.type) name: (_) @marked)
(event_field_declaration) @variable @is.many
(property_declaration type: (_) @its.type name: (_) @its.name) @variable
(property_declaration value: (arrow_expression_clause) @its.getter)
(property_declaration "=" value: (_) @its.value)
(property_declaration (accessor_list (accessor_declaration name: "get" body: (_) @its.getter)))
(property_declaration (accessor_list (accessor_declaration name: ["set" "init"] body: (_) @its.body) @function @its.setter))
(accessor_list . (accessor_declaration name: "get") @is.constant .)
(accessor_declaration (modifier) !body) @is.constant
(enum_member_declaration name: (_) @its.name) @case
(explicit_interface_specifier) @ignore @is.public
((modifier) @is.public (#any-of? @is.public "public" "internal"))
((modifier) @is.protected (#eq? @is.protected "protected"))
((modifier) @is.private (#eq? @is.private "private"))
((modifier) @is.static (#any-of? @is.static "static" "const"))
((modifier) @is.constant (#any-of? @is.constant "readonly" "const"))
((modifier) @is.abstract (#eq? @is.abstract "abstract"))
((constructor_declaration (modifier) @_modifier) @block (#eq? @_modifier "static"))
(attribute) @attribute @ignore
((attribute) @is.client (#any-of? @is.client "Test" "Fact" "TestMethod"))
((method_declaration name: (_) @is.client) (#eq? @is.client "Main"))
