; The captures are explained in docs/facts.md. Where two patterns say what a node is, the later one is right.

; Expressions
[(identifier) (shorthand_field_identifier)] @identifier
(self) @self
((identifier) @null (#eq? @null "None"))
(boolean_literal) @value.boolean
[(integer_literal) (float_literal)] @value.number
(string_literal) @value.string
[(binary_expression) (range_expression)] @value
(binary_expression operator: ["==" "!=" "<" ">" "<=" ">=" "&&" "||"]) @value.boolean
(unary_expression "!") @value.boolean
(field_expression value: (_) @its.receiver field: (_) @its.name) @member
(scoped_identifier path: (_) @its.receiver name: (_) @its.name) @member
(index_expression . (_) @its.receiver (_) @its.argument .) @index
(call_expression function: (_) @its.callee) @call
(generic_function (type_arguments) @ignore)
(arguments (_) @its.argument)
(array_expression) @collection
(array_expression length: (_) @its.operand)
(struct_expression name: (_) @its.type) @new
(field_initializer field: (_) @its.name value: (_) @its.value) @variable @its.argument
(shorthand_field_initializer) @variable @its.argument
(base_field_initializer) @its.value
(type_cast_expression value: (_) @its.value type: (_) @its.type) @cast
(closure_expression body: (_) @its.body) @closure
(closure_expression return_type: (_) @its.type)
(closure_parameters (_) @parameter)
(assignment_expression left: (_) @its.target right: (_) @its.value) @assignment
(compound_assignment_expr left: (_) @its.target right: (_) @its.value) @assignment @is.compound
((call_expression function: (scoped_identifier) @ignore arguments: (arguments . (_) @its.target . (_) @its.value))
  @assignment (#any-of? @ignore "mem::replace" "std::mem::replace" "mem::swap" "std::mem::swap"))
((call_expression
  function: (field_expression value: (field_expression) @its.target field: (_) @ignore) @group
  arguments: (arguments . (_) @its.value .)) @assignment (#eq? @ignore "replace"))

; Statements
(block) @block.valued
(function_item !return_type body: (block) @block)
(let_declaration pattern: (_) @its.name) @variable
(let_declaration type: (_) @its.type)
(let_declaration value: (_) @its.value)
(let_declaration value: (_) @its.condition alternative: (_))
(let_condition pattern: (_) @its.name value: (_) @its.value) @variable
(tuple_struct_pattern type: (_) @its.name) @payload
(struct_pattern type: (_) @its.name) @payload
(if_expression condition: (_) @its.condition) @branch
(for_expression pattern: (_) @its.name value: (_) @its.subject) @loop
[(while_expression) (loop_expression)] @loop
(match_expression value: (_) @its.subject) @switch
(match_arm pattern: (_) @its.pattern)
(match_pattern condition: (_) @its.condition)
(return_expression) @return
(break_expression) @break
[(use_declaration) (extern_crate_declaration) (attribute_item) (inner_attribute_item) (lifetime) (label)] @ignore
[(macro_definition) (visibility_modifier)] @ignore
(mod_item name: (_) @ignore)

; Failures. An `Err` is thrown where it is made or passed on, and caught where it is matched.
((call_expression function: (identifier) @ignore) @throw (#any-of? @ignore "Err" "panic" "bail" "unreachable"))
(try_expression) @fails
((match_expression
  value: (_) @try
  body: (match_block (match_arm pattern: (match_pattern (tuple_struct_pattern type: (_) @_case)) value: (_) @catch)))
  (#eq? @_case "Err"))
((if_expression
  condition: (let_condition pattern: (tuple_struct_pattern type: (_) @_case) value: (_) @try) consequence: (_) @catch)
  (#eq? @_case "Err"))
((if_expression
  condition: (let_condition pattern: (tuple_struct_pattern type: (_) @_case) value: (_) @try) alternative: (_) @catch)
  (#eq? @_case "Ok"))

; The grammar leaves a macro's arguments as tokens. Most are expressions, which it parses once the `!` is gone.
(macro_invocation) @unreadable
((macro_invocation macro: (_) @_name "!" @erase (token_tree . "("))
  (#not-any-of? @_name "todo" "unimplemented" "matches" "cfg"))
(macro_invocation macro: (_) @erase "!" @erase (token_tree . "["))
((macro_invocation macro: (_) @_name) @value.boolean (#any-of? @_name "matches" "cfg"))
((macro_invocation macro: (_) @_name @erase "!" @erase (token_tree . "{" @erase "}" @erase .))
  (#any-of? @_name "lazy_static" "lazy_static::lazy_static" "thread_local"))
((token_tree "static" . (identifier) @erase) (#eq? @erase "ref"))

; Written types
[(type_identifier) (primitive_type)] @type
(scoped_type_identifier name: (_) @its.name) @type
(generic_type type: (_) @its.name) @type
(type_arguments (_) @its.argument)
(type_binding name: (_) @ignore)
(array_type) @type.many
(array_type length: (_) @ignore)
(function_type) @type.function
(function_type parameters: (parameters (_) @its.argument))
(function_type return_type: (_) @its.type)
(function_type trait: (_) @ignore)

; Types. A struct is handed round by reference, as a class is.
(struct_item "struct" @keyword name: (_) @its.name) @class
(enum_item name: (_) @its.name) @enum
(trait_item "trait" @keyword name: (_) @its.name) @interface
(trait_item bounds: (trait_bounds (_) @its.supertype))
(impl_item type: (_) @its.name) @extension
(impl_item trait: (_) @its.supertype)
(type_item name: (_) @its.name type: (_) @its.value) @alias
(impl_item body: (declaration_list (type_item type: (_) @its.type) @generic))
(type_parameters (type_identifier) @generic)
(constrained_type_parameter left: (_) @its.name bounds: (trait_bounds (_) @its.type)) @generic
(where_predicate left: (_) @its.name bounds: (trait_bounds (_) @its.type)) @generic
(associated_type name: (_) @its.name) @generic
(associated_type bounds: (trait_bounds (_) @its.type))
; Only its own module can write one of these out.
((struct_item body: (field_declaration_list . (field_declaration . name: (_)))) @idiom.private-fields)

; Members
(field_declaration name: (_) @its.name type: (_) @its.type) @variable
(field_declaration . name: (_)) @is.private
(struct_item body: (ordered_field_declaration_list type: (_) @its.type) @variable)
(enum_variant name: (_) @its.name) @case
(enum_variant body: (ordered_field_declaration_list type: (_) @its.type))
(enum_variant body: (field_declaration_list (field_declaration name: (_) @ignore) @group))
(function_item name: (_) @its.name body: (_) @its.body) @function @is.static
(function_item return_type: (_) @its.type)
(function_signature_item name: (_) @its.name) @function @is.static
(function_signature_item return_type: (_) @its.type)
(parameter pattern: (_) @its.name type: (_) @its.type) @parameter
[(self_parameter) (parameter pattern: (self))] @ignore @is.instance
((function_item name: (_) @is.initializer parameters: (_) @_parameters return_type: (_))
  (#match? @is.initializer "^(new|default$|with_)") (#not-match? @_parameters "\\bself\\b"))
((function_item . name: (_) @is.private) (#eq? @is.private "new"))
((function_item name: (_) @is.client) (#eq? @is.client "main"))
((attribute_item) @is.client . (function_item) @marked (#eq? @is.client "#[test]"))
(const_item name: (_) @its.name type: (_) @its.type) @variable @is.static @is.constant
(const_item value: (_) @its.value)
(static_item name: (_) @its.name type: (_) @its.type) @variable @is.static
(static_item value: (_) @its.value)
; State that all code shares has to be a static behind a lock or a cell, which nobody can make twice.
((static_item type: (generic_type type: (_) @_guard)) @is.sole (#match? @_guard "(Mutex|RwLock|Lazy\\w*|Once\\w+)$"))
