helper: trace.rb
call: ::PatternbookTrace.call(SITE, self)
constructor-names: [initialize]
query: |
  ([(class name: (_) @name) (module name: (_) @name)] @type)
  (superclass (_) @supertype)
  ((call !receiver method: (_) @_call arguments: (_ (constant) @supertype))
    (#any-of? @_call "include" "prepend" "extend"))
  [(method name: (identifier) @method body: (body_statement) @body)
    (singleton_method name: (identifier) @method body: (body_statement) @body)
    (method name: (identifier) @method "=" body: (_) @expression)
    (singleton_method name: (identifier) @method "=" body: (_) @expression)
    (method name: (identifier) @method "end" @empty)
    (singleton_method name: (identifier) @method "end" @empty)]
probes:
  body: {before: 'CALL; '}
  expression: {before: '(CALL; ', after: ')'}
  empty: {before: 'CALL; '}
