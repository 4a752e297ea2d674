; The captures are explained in docs/facts.md. Where two patterns say what a node is, the later one is right.

; Expressions
(identifier) @identifier
((identifier) @null (#eq? @null "null"))
((identifier) @value.boolean (#any-of? @value.boolean "true" "false"))
(this_expression) @self
(super_expression) @super
[(number_literal) (float_literal)] @value.number
[(string_literal) (multiline_string_literal)] @value.string
[(binary_expression) (range_expression)] @value
(binary_expression operator: ["==" "!=" "===" "!==" "<" ">" "<=" ">=" "&&" "||"]) @value.boolean
(binary_expression operator: "?:") @group
(in_expression) @value.boolean
(unary_expression operator: "!") @value.boolean
(unary_expression argument: (_) @its.target operator: ["++" "--"]) @assignment @is.compound
(unary_expression operator: ["++" "--"] argument: (_) @its.target) @assignment @is.compound
(infix_expression . (_) @its.receiver . (identifier) @its.name . (_) @its.argument) @call
((infix_expression . (_) @its.operand . (identifier) @ignore) @group (#eq? @ignore "to"))
(navigation_expression . (_) @its.receiver (identifier) @its.name .) @member
(navigation_expression . (_) @its.condition "?.")
(navigation_expression "::") @reference
; The grammar binds the `!` of `!rule.holds()` to `rule`.
(navigation_expression . (unary_expression operator: "!") @group @its.receiver)
((navigation_expression (identifier) @_name .) @ignore (#eq? @_name "class"))
(index_expression . (_) @its.receiver) @index
(index_expression "[" (_) @its.argument)
(call_expression . (_) @its.callee) @call
(call_expression . (unary_expression operator: "!") @group @its.callee)
(call_expression . (call_expression) @group . (annotated_lambda))
(call_expression (type_arguments (type_projection (_) @its.type)))
(value_arguments (value_argument) @its.argument)
(value_argument . (identifier) @its.name . "=" (_) @its.value) @variable
(annotated_lambda (lambda_literal) @its.argument)
(lambda_literal) @closure
(anonymous_function) @closure
(callable_reference (identifier) @its.name .) @reference
(callable_reference (user_type) @its.receiver)
(as_expression left: (_) @its.value right: (_) @its.type) @cast
(is_expression left: (_) @its.value right: (_) @its.type) @cast
(object_literal) @new
(if_expression condition: (_) @its.condition) @branch
(when_expression) @switch
(when_subject (_) @its.subject .)
(when_subject (variable_declaration (identifier) @its.name))
(when_entry condition: (_) @its.pattern)
(type_test (_) @its.type) @cast
(return_expression) @return
(return_expression label: (_) @ignore)
((identifier) @break (#eq? @break "break"))

; Statements
(block) @block.valued
(function_body (block) @block)
(assignment left: (_) @its.target right: (_) @its.value) @assignment
(assignment operator: ["+=" "-=" "*=" "/="] @is.compound)
[(for_statement) (while_statement) (do_while_statement)] @loop
(for_statement "in" . (_) @its.subject)
[(package_header) (import) (label)] @ignore
(throw_expression) @throw
((call_expression . (identifier) @ignore) @throw (#eq? @ignore "error"))
((call_expression . (identifier) @_name (value_arguments . (value_argument) @its.condition)) @fails
  (#any-of? @_name "require" "check"))
((call_expression . (identifier) @unreadable) (#eq? @unreadable "TODO"))
(try_expression (block) @try (catch_block (block) @catch))
(catch_block (identifier) @ignore (user_type) @ignore)
(finally_block) @its.operand
((call_expression . (identifier) @_name (annotated_lambda (lambda_literal) @try)) (#eq? @_name "runCatching"))
((call_expression . (navigation_expression (identifier) @_name .) (annotated_lambda (lambda_literal) @catch))
  (#any-of? @_name "onFailure" "recover"))

; Written types
(user_type (identifier) @its.name) @type
(user_type (type_arguments (_) @its.argument))
(nullable_type) @type.optional
(function_type (function_type_parameters) . (_) @its.type) @type.function
(function_type (function_type_parameters (_) @its.argument))

; Types
(class_declaration name: (_) @its.name) @class
(class_declaration "interface" @keyword) @interface
((class_declaration (modifiers (class_modifier) @_kind)) @enum (#eq? @_kind "enum"))
((class_modifier) @is.abstract (#eq? @is.abstract "sealed"))
(object_declaration "object" @keyword name: (_) @its.name) @class @is.sole
(companion_object) @section @is.static
(companion_object name: (_) @ignore)
(type_alias type: (_) @its.name (_) @its.value .) @alias
(delegation_specifier (user_type) @its.supertype)
(constructor_invocation (user_type) @its.supertype)
(constructor_invocation (value_arguments) @call.super)
(explicit_delegation . (user_type) @its.type (identifier) @its.name .) @variable @is.embedded @is.private
(class_declaration
  (delegation_specifiers (delegation_specifier (explicit_delegation . (user_type . (identifier) @its.supertype)))))
  @marked
; The grammar may take the body after `by base` for a lambda that is passed to `base`.
(explicit_delegation
  . (user_type . (identifier) @its.type @ignore) @variable @is.embedded @is.private @marked
  (call_expression . (identifier) @its.name @ignore . (annotated_lambda)))
(explicit_delegation (call_expression . (identifier) . (annotated_lambda (lambda_literal) @group) @group) @group)
(type_parameter (identifier) @its.name) @generic
(type_parameter (user_type) @its.type)

; Members
(function_declaration name: (_) @its.name) @function
(function_declaration (function_value_parameters) . [(user_type) (nullable_type) (function_type)] @its.type)
(function_declaration (user_type . (identifier) @its.owner) . name: (_)) @marked
(function_declaration (user_type) @ignore . name: (_))
(function_body (_) @its.body)
(primary_constructor) @function @is.initializer @is.primary
(secondary_constructor) @function @is.initializer
(constructor_delegation_call ["this" "super"] @super @its.callee) @call
(class_parameter (identifier) @its.name . [(user_type) (nullable_type) (function_type)] @its.type) @parameter
(class_parameter "=" (_) @its.value)
(class_parameter ["val" "var"] @is.stored)
((class_parameter (modifiers (parameter_modifier) @is.many)) (#eq? @is.many "vararg"))
(parameter (identifier) @its.name . (_) @its.type) @parameter
(function_value_parameters (parameter_modifiers) @is.many . (parameter) @marked (#eq? @is.many "vararg"))
(property_declaration) @variable
(property_declaration "=" . (_) @its.value)
(variable_declaration (identifier) @its.name)
(variable_declaration (identifier) . (_) @its.type)
(multi_variable_declaration) @its.name
(lambda_parameters (_) @parameter)
(property_delegate (call_expression) @its.value)
((property_delegate
  (call_expression
    (call_expression (navigation_expression) @_name) @ignore
    (annotated_lambda (lambda_literal) @its.observer)) @group)
  (#any-of? @_name "Delegates.observable" "Delegates.vetoable"))
(getter (function_body (_) @its.getter))
(setter (function_body)) @function @its.setter
(setter (identifier) @parameter)
(setter (modifiers) @ignore @is.constant)
(enum_entry (identifier) @its.name) @case
"val" @is.constant
((visibility_modifier) @is.private (#eq? @is.private "private"))
((inheritance_modifier) @is.abstract (#eq? @is.abstract "abstract"))
(annotation) @attribute @ignore
((annotation) @is.client (#eq? @is.client "@Test"))
((function_declaration name: (_) @is.client) (#eq? @is.client "main"))
