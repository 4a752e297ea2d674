; The captures are explained in docs/facts.md. Where two patterns say what a node is, the later one is right.

; Expressions
[(variable_name) (relative_scope)] @identifier
((variable_name) @self (#eq? @self "$this"))
(relative_scope "parent") @super
(null) @null
(boolean) @value.boolean
[(integer) (float)] @value.number
[(string) (encapsed_string) (heredoc)] @value.string
[(binary_expression) (unary_op_expression)] @value
(binary_expression operator: ["==" "!=" "===" "!==" "<" ">" "<=" ">=" "&&" "||"]) @value.boolean
(binary_expression operator: "??") @group
(binary_expression left: (_) @its.value operator: "instanceof" right: (_) @its.type) @cast
(unary_op_expression "!" (_) @its.condition) @value.boolean
(member_access_expression object: (_) @its.receiver name: (_) @its.name) @member
(nullsafe_member_access_expression object: (_) @its.receiver @its.condition name: (_) @its.name) @member
(scoped_property_access_expression scope: (_) @its.receiver name: (_) @its.name) @member
(scoped_property_access_expression scope: (name) @identifier)
(class_constant_access_expression . (_) @identifier @its.receiver (name) @its.name .) @member
(subscript_expression . (_) @its.receiver) @index
(subscript_expression "[" (_) @its.argument)
(function_call_expression function: (_) @its.callee) @call
(function_call_expression function: (name) @identifier)
(member_call_expression object: (_) @its.receiver name: (_) @its.name) @call
(nullsafe_member_call_expression object: (_) @its.receiver @its.condition name: (_) @its.name) @call
(scoped_call_expression scope: (_) @its.receiver name: (_) @its.name) @call
(scoped_call_expression scope: (name) @identifier)
(argument) @its.argument
(argument name: (_) @its.name (_) @its.value .) @variable
(object_creation_expression) @new
(object_creation_expression . [(name) (qualified_name) (variable_name)] @its.type)
(clone_expression) @copy
(array_creation_expression) @collection
(array_element_initializer . (_) @its.operand . "=>")
(echo_statement "echo" @its.name (_) @its.argument) @call
(echo_statement (sequence_expression (_) @its.argument) @group)
(print_intrinsic . _ @its.name (_) @its.argument) @call
(unset_statement "unset" @its.name (subscript_expression) @group) @call
(reference_assignment_expression left: (_) @its.target right: (_) @its.value) @assignment
(arrow_function body: (_) @its.body) @closure
(anonymous_function body: (_) @its.body) @closure
(conditional_expression condition: (_) @its.condition) @branch
(match_expression condition: (_) @its.subject) @switch
(match_condition_list) @its.pattern
(assignment_expression left: (_) @its.target right: (_) @its.value) @assignment
(augmented_assignment_expression left: (_) @its.target right: (_) @its.value) @assignment
(augmented_assignment_expression operator: ["+=" "-=" "*=" "/=" ".="] @is.compound)
(augmented_assignment_expression left: (_) @its.condition operator: "??=")
(update_expression argument: (_) @its.target) @assignment @is.compound
(yield_expression) @yield
; Which method this calls is decided as the program runs.
(member_call_expression name: (variable_name) @unreadable)
(member_access_expression name: (variable_name) @unreadable)

; Statements
(compound_statement) @block
(static_variable_declaration name: (_) @its.name) @variable @is.static
(static_variable_declaration value: (_) @its.value)
(global_declaration) @global
(if_statement condition: (_) @its.condition) @branch
(else_if_clause condition: (_) @its.condition)
(foreach_statement . (_) @its.subject "as" . (_) @its.name) @loop
[(for_statement) (while_statement) (do_statement)] @loop
(switch_statement condition: (_) @its.subject) @switch
(return_statement) @return
(break_statement) @break
[(namespace_use_declaration) (declare_statement) (anonymous_function_use_clause)] @ignore
(throw_expression) @throw
(try_statement body: (_) @try (catch_clause body: (_) @catch))
(catch_clause type: (_) @ignore)
(namespace_definition body: (compound_statement) @group)

; Written types
[(named_type) (primitive_type)] @type
((primitive_type) @null (#eq? @null "null"))
(named_type (qualified_name) @its.name)
(qualified_name (name) @its.name .) @type
(optional_type) @type.optional

; Types. A trait is inherited as a class is.
(class_declaration name: (_) @its.name) @class
(trait_declaration "trait" @keyword name: (_) @its.name) @class
(interface_declaration "interface" @keyword name: (_) @its.name) @interface
(enum_declaration name: (_) @its.name) @enum
(enum_declaration (primitive_type) @ignore)
(base_clause (_) @its.supertype)
(class_interface_clause (_) @its.supertype)
(use_declaration [(name) (qualified_name)] @its.supertype)

; Members
(function_definition name: (_) @its.name body: (_) @its.body) @function
(function_definition return_type: (_) @its.type)
(method_declaration name: (_) @its.name) @function
(method_declaration return_type: (_) @its.type)
(method_declaration body: (_) @its.body)
((method_declaration name: (_) @is.initializer) (#eq? @is.initializer "__construct"))
((method_declaration name: (_) @is.fallback) (#eq? @is.fallback "__call"))
(program (expression_statement
  (assignment_expression left: (variable_name) @its.name right: [(anonymous_function) (arrow_function)]) @variable))
((method_declaration name: (_) @is.client) (#match? @is.client "^test[A-Z_]"))
(simple_parameter name: (_) @its.name) @parameter
(simple_parameter type: (_) @its.type)
(simple_parameter default_value: (_) @its.value)
(variadic_parameter name: (_) @its.name) @parameter @is.many
(variadic_parameter type: (_) @its.type)
(property_promotion_parameter name: (_) @its.name) @parameter @is.stored
(property_promotion_parameter type: (_) @its.type)
(property_promotion_parameter default_value: (_) @its.value)
(property_declaration) @variable
(property_declaration type: (_) @its.type)
(property_element name: (_) @its.name)
(property_element default_value: (_) @its.value)
(const_element . (name) @its.name (_) @its.value .) @variable @is.static @is.constant
(enum_case name: (_) @its.name) @case
(visibility_modifier "private" @is.private)
(visibility_modifier "protected" @is.protected)
(static_modifier) @is.static
(readonly_modifier) @is.constant
(abstract_modifier) @is.abstract
(attribute) @attribute @ignore
((class_declaration body: (declaration_list (method_declaration (visibility_modifier "public") name: (_) @_name)))
  @idiom.cloneable (#eq? @_name "__clone"))

((class_declaration (class_interface_clause (_) @_name)) @idiom.subject (#match? @_name "\\bSplSubject$"))

; One instance for each subclass, in a table of classes
((assignment_expression
  left: (subscript_expression (scoped_property_access_expression)) right: (object_creation_expression) @_made) @is.sole
  (#match? @_made "^new static(\\(\\))?$"))

; Functions that do what other languages' collections do by a method
((function_call_expression function: (name) @_name arguments: (arguments . (argument) @its.receiver .)) @index
  (#any-of? @_name "array_pop" "array_shift" "end" "reset" "current"))
((function_call_expression function: (name) @its.name arguments: (arguments . (argument) @its.receiver))
  (#any-of? @its.name "array_push" "array_unshift"))
((function_call_expression function: (name) @ignore arguments: (arguments . (argument) @its.callee))
  (#any-of? @ignore "call_user_func" "call_user_func_array"))
