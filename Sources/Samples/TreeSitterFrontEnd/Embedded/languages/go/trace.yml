helper: trace.go
query: |
  (type_spec name: (_) @name) @type
  (method_declaration receiver: (_ (parameter_declaration type: (_) @owner))
    name: (_) @method body: (_) @body)
probes:
  body: {inside: ' patternbookTrace(SITE); '}
