# The keys are explained in docs/facts.md.
duck-typed: true
sigils: $
needs-self: true
assignment-declares: true
iterators: Iterator Generator ArrayIterator Traversable
sequences: IteratorAggregate
shared-instances: getInstance
common-types: Exception Throwable DateTime DateTimeImmutable Countable Stringable ArrayAccess JsonSerializable stdClass
types:
  many: array iterable SplObjectStorage SplQueue SplStack SplDoublyLinkedList ArrayObject WeakMap
  function: callable Closure
  Bool: bool
  Int: int
  Double: float
  String: string
  Any: mixed object
  Void: void never
  Self: self static
functions:
  wraps: array_values array_reverse array_filter array_slice iterator_to_array
  iterates: array_map array_walk array_reduce
  visits: .each .map .filter .reduce
  collects: array_merge
  ignored: count sprintf implode
methods:
  adds: array_push array_unshift attach push enqueue append offsetSet
  fetches: current top offsetGet
  removes: detach pop dequeue shift unset
  invokes: __invoke
idioms:
  cloneable: |
    <?php class $Type { public function copy(): static { return new static(); } }
  subject: |
    <?php interface SplObserver { public function update(SplSubject $subject); }
