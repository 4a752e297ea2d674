; The captures are explained in docs/facts.md. Where two patterns say what a node is, the later one is right.

; Expressions
(identifier) @identifier
(none) @null
[(true) (false) (comparison_operator) (not_operator)] @value.boolean
[(integer) (float)] @value.number
(string) @value.string
[(binary_operator) (unary_operator)] @value
(not_operator argument: (_) @its.condition)
(boolean_operator left: (_) @its.condition operator: "and") @branch
(conditional_expression "if" . (_) @its.condition) @branch
(attribute object: (_) @its.receiver attribute: (_) @its.name) @member
(subscript value: (_) @its.receiver) @index
(subscript subscript: (_) @its.argument)
(subscript value: (_) @its.value subscript: (slice) @group @its.operand) @cast
(call function: (_) @its.callee) @call
(call arguments: (generator_expression) @its.argument)
(argument_list (_) @its.argument)
(keyword_argument name: (_) @its.name value: (_) @its.value) @variable
[(list) (set) (dictionary) (tuple)] @collection
(pair key: (_) @its.operand)
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @loop
(list_comprehension body: (_) @its.value)
(set_comprehension body: (_) @its.value)
(dictionary_comprehension body: (_) @its.value)
(generator_expression body: (_) @its.value)
(for_in_clause left: (_) @its.name right: (_) @its.subject)
(if_clause (_) @its.condition)
(lambda body: (_) @its.body) @closure
(lambda_parameters (identifier) @parameter)
(lambda_parameters [(list_splat_pattern (_) @its.name) (dictionary_splat_pattern (_) @its.name)] @parameter)
(named_expression name: (_) @its.name value: (_) @its.value) @variable
(as_pattern . (_) @its.value alias: (_) @its.name) @cast
((call function: (identifier) @_name) @super (#eq? @_name "super"))
((attribute attribute: (_) @_name) @identifier (#eq? @_name "__class__"))
((call function: (identifier) @_name arguments: (argument_list . (identifier) @_of .)) @identifier
  (#eq? @_name "type") (#eq? @_of "self"))
((call function: (attribute attribute: (_) @_name) arguments: (argument_list . (identifier) @type @its.type)) @new
  (#eq? @_name "__new__"))
((call function: (identifier) @_name arguments: (argument_list . (_) @its.value . (_) @its.type)) @cast
  (#eq? @_name "isinstance"))
; Which method this calls is decided as the program runs.
((call function: (identifier) @_function arguments: (argument_list . (_) . (_) @_name) @unreadable)
  (#any-of? @_function "getattr" "setattr") (#not-match? @_name "^['\"]\\w+['\"]$"))
((call function: (identifier) @ignore arguments: (argument_list . (_) @its.receiver . (string) @its.name)) @member
  (#eq? @ignore "getattr") (#match? @its.name "^['\"]\\w+['\"]$"))
((attribute attribute: (_) @unreadable) (#eq? @unreadable "__dict__"))

; Statements
(block) @block
(assignment left: (_) @its.target) @assignment
(assignment right: (_) @its.value)
(assignment type: (_) @its.type)
(augmented_assignment left: (_) @its.target right: (_) @its.value) @assignment @is.compound
(if_statement condition: (_) @its.condition) @branch
(elif_clause condition: (_) @its.condition)
(for_statement left: (_) @its.name right: (_) @its.subject) @loop
(while_statement) @loop
(match_statement subject: (_) @its.subject body: (block) @group) @switch
(case_clause (case_pattern) @its.pattern)
(class_pattern . (dotted_name) @its.type) @cast
(return_statement) @return
(yield) @yield
(break_statement) @break
[(global_statement) (nonlocal_statement)] @global
(expression_statement (ellipsis) @unreadable)
(expression_statement (string) @ignore)
[(import_statement) (import_from_statement) (future_import_statement) (decorator)] @ignore
(raise_statement) @throw
(try_statement body: (_) @try (except_clause (block) @catch))
(except_clause (as_pattern . (_) @ignore))
(delete_statement "del" @its.name (subscript) @group) @call
(delete_statement (attribute) @its.target) @assignment

; Written types
(generic_type . (identifier) @its.name) @type
(generic_type (type_parameter (type) @its.argument))
(type (string (string_content) @type) @group)
(type (binary_operator) @group)
((generic_type . (identifier) @ignore) @group (#eq? @ignore "Union"))
((generic_type . (identifier) @_name (type_parameter (type) @group)) (#eq? @_name "Union"))
(type_parameter (type (ellipsis)) @ignore .)

; Types
(class_definition name: (_) @its.name body: (block) @group) @class
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript)] @its.supertype))
(class_definition superclasses: (argument_list (keyword_argument value: (_) @attribute))) @marked
(class_definition type_parameters: (type_parameter (type) @generic))
((class_definition
  superclasses: (argument_list (subscript value: (_) @_base subscript: (identifier) @its.generic))) @marked
  (#match? @_base "^(typing\\.)?(Generic|Protocol)$"))
((class_definition superclasses: (argument_list (_) @_base)) @interface (#match? @_base "^(typing\\.)?Protocol\\b"))
((class_definition
  superclasses: (argument_list (_) @_base)
  body: (block [(function_definition) @is.abstract (decorated_definition definition: (_) @is.abstract)]))
  (#match? @_base "^(typing\\.)?Protocol\\b"))
((class_definition superclasses: (argument_list (_) @_base)) @enum (#match? @_base "^(enum\\.)?(Int|Str)?Enum$"))
(decorated_definition (decorator) @attribute definition: (_) @marked)

; Members
(function_definition name: (_) @its.name body: (_) @its.body) @function
(function_definition return_type: (_) @its.type)
(parameters (identifier) @parameter)
(typed_parameter . (_) @its.name type: (_) @its.type) @parameter
(typed_parameter [(list_splat_pattern) (dictionary_splat_pattern)] @is.many)
(default_parameter name: (_) @its.name value: (_) @its.value) @parameter
(typed_default_parameter name: (_) @its.name type: (_) @its.type value: (_) @its.value) @parameter
(parameters [(list_splat_pattern (_) @its.name) (dictionary_splat_pattern (_) @its.name)] @parameter @is.many)
((parameters . (identifier) @its.self) (#eq? @its.self "self"))
((class_definition body: (block [
  (function_definition parameters: (parameters . (identifier) @its.self))
  (decorated_definition definition: (function_definition parameters: (parameters . (identifier) @its.self)))]))
  (#any-of? @its.self "cls" "mcs"))
(module (expression_statement (assignment left: (identifier) @its.name) @variable))
((assignment right: (call function: (identifier) @_name)) @ignore (#eq? @_name "TypeVar"))
(class_definition body: (block (expression_statement (assignment left: (identifier) @its.name) @variable)))
(class_definition body: (block (expression_statement (assignment !type) @is.static)))
((class_definition body: (block (expression_statement (assignment left: (_) @_name type: (_) right: (_)) @is.static)))
  (#match? @_name "^(_|[A-Z_]+$)"))
((class_definition body: (block (expression_statement (assignment left: (_) @is.private)))) (#match? @is.private "^_"))
((class_definition superclasses: (argument_list (_) @_base) body: (block (expression_statement (assignment) @case)))
  (#match? @_base "^(enum\\.)?(Int|Str)?Enum$"))
((function_definition name: (_) @is.private) (#match? @is.private "^_(?!_.*__$)"))
((function_definition name: (_) @is.initializer) (#eq? @is.initializer "__init__"))
((function_definition name: (_) @is.fallback) (#eq? @is.fallback "__getattr__"))
((function_definition name: (_) @is.static) (#eq? @is.static "__new__"))
((module (function_definition name: (_) @is.client)) (#match? @is.client "^(main$|test_)"))
((decorated_definition (decorator (_) @is.static) definition: (_) @marked)
  (#any-of? @is.static "staticmethod" "classmethod"))
((decorated_definition (decorator (_) @is.getter) definition: (_) @marked)
  (#any-of? @is.getter "property" "cached_property" "functools.cached_property"))
((decorated_definition (decorator (_) @is.abstract) definition: (_) @marked)
  (#any-of? @is.abstract "abstractmethod" "abc.abstractmethod"))
((function_definition body: (block (raise_statement (_) @_error))) @is.abstract (#match? @_error "^NotImplemented"))
((class_definition body: (block (function_definition name: (_) @_name))) @idiom.iterator (#eq? @_name "__next__"))

; No initializer can be private, so a class has one instance if it keeps the first and hands that out: in an
; attribute of its own, or in a table of classes that a metaclass or a decorator has.
((assignment left: (attribute object: (identifier) @_class) right: [(call) (identifier)] @_made) @is.sole
  (#match? @_class "^(cls$|[A-Z])") (#match? @_made "^(self$|cls\\(|[A-Z]\\w*\\(|.*\\.__(new|call)__\\()"))
((assignment left: (subscript subscript: (identifier) @_class)) @is.sole (#any-of? @_class "cls" "class_" "klass"))
((assignment right: (call function: (identifier) @_class arguments: (argument_list (list_splat)))) @is.sole
  (#any-of? @_class "cls" "class_" "klass"))
