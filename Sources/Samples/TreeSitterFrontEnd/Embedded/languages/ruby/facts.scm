; The captures are explained in docs/facts.md. Where two patterns say what a node is, the later one is right.
; Only a call has a `method`. To name `call` in a pattern makes this query much slower to compile.

; Expressions
[(identifier) (constant) (global_variable)] @identifier
[(instance_variable) (class_variable)] @member
(self) @self
(super) @super
(nil) @null
[(true) (false)] @value.boolean
[(integer) (float)] @value.number
[(string) (simple_symbol) (heredoc_beginning) (delimited_symbol) (regex)] @value.string
(heredoc_body) @value.string @its.operand
[(binary) (unary) (range)] @value
(binary operator: ["==" "!=" "<" ">" "<=" ">="]) @value.boolean
(binary operator: ["||" "or"]) @group
(binary left: (_) @its.condition operator: ["&&" "and"]) @branch
(binary left: (_) @its.receiver operator: "<<" @its.name right: (_) @its.argument) @call
(unary operator: ["!" "not"] operand: (_) @its.condition) @value.boolean
(scope_resolution scope: (_) @its.receiver name: (_) @its.name) @member
(element_reference object: (_) @its.receiver) @index
(element_reference "[" (_) @its.argument)
((element_reference object: (identifier) @_table (simple_symbol) @group @its.name) @member
  (#any-of? @_table "args" "opts" "options" "params" "attrs" "attributes"))
(call method: [(identifier) (constant)] @its.name) @call
(call method: (super) @its.callee) @call
(call receiver: (_) @its.receiver)
(call receiver: (_) @its.condition operator: "&.")
(call receiver: (_) !arguments !block) @member
(call receiver: (_) method: (_) @_name (#eq? @_name "new")) @call
; In `private def …`, the method is a member and not an argument.
((call arguments: (argument_list (_) @its.argument)) (#not-match? @its.argument "^def "))
(call block: (_) @its.argument)
(argument_list (pair key: (hash_key_symbol) @its.name value: (_) @its.value) @variable)
[(array) (hash)] @collection
(hash (pair key: (_) @its.operand))
[(block) (do_block) (lambda)] @closure
(lambda body: (_) @group)
(block_argument (simple_symbol) @its.callee) @reference
((_ method: (identifier) @_name) @value.boolean (#eq? @_name "nil?"))
((call receiver: (_) @its.value method: (_) @_name arguments: (argument_list (_) @its.type)) @cast
  (#any-of? @_name "is_a?" "kind_of?" "instance_of?"))
; In a class, `new` and `self.class.new` make one of its own.
((identifier) @call (#any-of? @call "new" "dup" "clone"))
((call receiver: [(self) (call)] @type @its.type method: (_) @_name) @new
  (#eq? @_name "new") (#any-of? @type "self" "self.class"))
(yield) @call.block
(yield (argument_list (_) @its.argument))
((_ method: (identifier) @ignore arguments: (argument_list . (simple_symbol) @group @its.name))
  (#any-of? @ignore "send" "public_send" "__send__"))
((_ method: (identifier) @ignore arguments: (argument_list . (simple_symbol) @group @its.name .)) @reference
  (#eq? @ignore "method"))
; Which method this calls is decided as the program runs.
((_ method: (identifier) @unreadable arguments: (argument_list . (_) @_name))
  (#any-of? @unreadable "send" "public_send" "__send__" "instance_variable_set" "instance_variable_get" "const_get")
  (#not-match? @_name "^:\\w"))
((_ method: (identifier) @unreadable) (#any-of? @unreadable "define_method" "instance_eval" "instance_exec"))

; Statements. A method has the value of its last one.
[(body_statement) (block_body) (then) (else) (begin)] @block.valued
(do) @block
(assignment left: (_) @its.target right: (_) @its.value) @assignment
(operator_assignment left: (_) @its.target right: (_) @its.value) @assignment
(operator_assignment operator: ["+=" "-=" "*=" "/="] @is.compound)
(operator_assignment left: (_) @its.condition operator: "||=")
[(if condition: (_) @its.condition) (unless condition: (_) @its.condition) (elsif condition: (_) @its.condition)
 (if_modifier condition: (_) @its.condition) (unless_modifier condition: (_) @its.condition)
 (conditional condition: (_) @its.condition)] @branch
[(while) (until) (while_modifier) (until_modifier)] @loop
(for pattern: (_) @its.name value: (_) @its.subject) @loop
[(case) (case_match)] @switch
[(case value: (_) @its.subject) (case_match value: (_) @its.subject)]
(when (pattern) @its.pattern)
(in_clause pattern: (_) @its.pattern)
(return) @return
(break) @break
((identifier) @throw (#eq? @throw "raise"))
((call !receiver method: (_) @ignore) @throw (#any-of? @ignore "raise" "fail"))
(body_statement (rescue) @catch) @try
(begin (rescue) @catch) @try
(rescue exceptions: (_) @ignore)
(rescue variable: (_) @ignore)
(rescue_modifier body: (_) @try handler: (_) @catch)
(ensure) @block @its.operand
(program (assignment left: [(constant) (global_variable)] @its.name) @variable)
(class body: (body_statement
  (assignment left: [(constant) (class_variable) (instance_variable)] @its.name) @variable @is.static))

; Types. A module with no methods is only a namespace.
(class name: (_) @its.name) @class
(superclass [(constant) (scope_resolution)] @its.supertype)
(superclass (call) @ignore)
((assignment
  left: (constant) @its.name
  right: (_ receiver: (constant) @_maker method: (_) @ignore arguments: (argument_list) @function @is.initializer) @group) @class
  (#any-of? @_maker "Struct" "Data"))
((superclass (_ receiver: (constant) @_maker method: (_) @ignore arguments: (argument_list) @function @is.initializer) @group)
  (#any-of? @_maker "Struct" "Data"))
((_ receiver: (constant) @_maker arguments: (argument_list (simple_symbol) @parameter @is.stored))
  (#any-of? @_maker "Struct" "Data"))
((_ receiver: (constant) @_maker block: (_ body: (_) @group) @group) (#any-of? @_maker "Struct" "Data"))
(module "module" @keyword name: (_) @its.name body: (body_statement [(method) (singleton_method)])) @class
[(class body: (_) @group) (module body: (_) @group) (singleton_class body: (_) @group)]
(singleton_class value: (_) @ignore) @section @is.static
((call !receiver method: (_) @ignore arguments: (argument_list [(constant) (scope_resolution)] @its.supertype)) @group
  (#any-of? @ignore "include" "prepend"))
((call !receiver method: (_) @ignore arguments: (argument_list (constant) @its.supertype)) @group
  (#eq? @ignore "extend") (#not-eq? @its.supertype "Forwardable"))
((superclass (constant) @_base) @idiom.delegator (#eq? @_base "SimpleDelegator"))
((_ method: (identifier) @_name arguments: (argument_list (_) @is.sole)) (#eq? @_name "include") (#eq? @is.sole "Singleton"))
((body_statement (call method: (_) @_name arguments: (argument_list (_) @_hidden))) @is.sole
  (#eq? @_name "private_class_method") (#eq? @_hidden ":new") (#match? @is.sole "\\binstance\\b|\\|\\|= *new"))
((body_statement (singleton_class) @_methods) @is.sole
  (#match? @_methods "private :new") (#match? @_methods "\\binstance\\b|\\|\\|= *new"))
((_ method: (identifier) @_name arguments: (argument_list (_) @idiom.observable))
  (#eq? @_name "include") (#eq? @idiom.observable "Observable"))
((class body: (body_statement (method name: (_) @_name parameters: (method_parameters . (block_parameter) .)))) @idiom.enumerable
  (#eq? @_name "each"))
((class body: (body_statement (method name: (_) @_name !parameters))) @idiom.enumerable (#match? @_name "^(reverse_)?each(_|$)"))
((method name: (_) @_name) @idiom.cloneable (#any-of? @_name "initialize_copy" "initialize_dup" "initialize_clone"))

; Members
[(method name: (_) @its.name) (singleton_method name: (_) @its.name)] @function
[(method body: (_) @its.body) (singleton_method body: (_) @its.body)]
(method !body "end" @block @its.body)
(singleton_method object: (_) @ignore) @is.static
(setter name: (_) @its.name) @member
((method name: (_) @is.initializer) (#eq? @is.initializer "initialize"))
((method name: (_) @is.fallback) (#eq? @is.fallback "method_missing"))
((_ method: (identifier) @ignore arguments: (argument_list . (simple_symbol) @its.receiver (simple_symbol) @its.name))
  @forward (#eq? @ignore "def_delegators"))
((_ method: (identifier) @ignore arguments: (argument_list . (simple_symbol) @its.receiver . (simple_symbol) @its.name))
  @forward (#eq? @ignore "def_delegator"))
((_ method: (identifier) @ignore
  arguments: (argument_list (simple_symbol) @its.name (pair key: (_) @group value: (simple_symbol) @its.receiver) @group))
  @forward (#eq? @ignore "delegate"))
((method body: (body_statement . (call method: (_) @_name arguments: (_) @_error) .)) @is.abstract
  (#any-of? @_name "raise" "fail") (#match? @_error "(?i)not ?implemented|abstract|NoMethodError"))
[(method_parameters (identifier) @parameter) (block_parameters (identifier) @parameter) (lambda_parameters (identifier) @parameter)]
[(optional_parameter name: (_) @its.name) (keyword_parameter name: (_) @its.name)] @parameter
[(optional_parameter value: (_) @its.value) (keyword_parameter value: (_) @its.value)]
[(splat_parameter name: (_) @its.name) (hash_splat_parameter name: (_) @its.name)] @parameter @is.many
(block_parameter name: (_) @its.name) @parameter @is.block
((_ method: (identifier) @ignore arguments: (argument_list (simple_symbol) @its.name)) @variable
  (#match? @ignore "^attr_(reader|writer|accessor)$"))
((_ method: (identifier) @idiom.writers) (#any-of? @idiom.writers "attr_writer" "attr_accessor"))
((_ method: (identifier) @is.constant) (#eq? @is.constant "attr_reader"))
((body_statement (identifier) @section @is.private) (#eq? @section "private"))
((body_statement (identifier) @section @is.protected) (#eq? @section "protected"))
((body_statement (identifier) @section) (#eq? @section "public"))
((_ method: (identifier) @ignore arguments: (argument_list (method) @is.private)) @group (#eq? @ignore "private"))
