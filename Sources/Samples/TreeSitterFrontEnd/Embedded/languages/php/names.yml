type-position: before
accessors: ['->', '::']
dynamic: true
drops-dollar: true
ignores-case: true
semicolons: true
declares: function const case as
imports: use namespace declare
self: this self static
prefixes: new clone
promotes: public protected private readonly
inherits: extends implements
catch-alls: trait use __call __callStatic __get
standard: Exception Error Closure Iterator Countable DateTime count print printf sprintf strlen
members:
  enum: cases from tryFrom name value
  string int Stringable Override: ''
  Countable: count
