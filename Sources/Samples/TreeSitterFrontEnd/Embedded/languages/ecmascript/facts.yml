# What JavaScript and TypeScript have in common. The keys are explained in docs/facts.md.
duck-typed: true
needs-self: true
iterators: Iterator IterableIterator Generator AsyncIterator AsyncGenerator
sequences: Iterable AsyncIterable
shared-instances: getInstance instance
common-types: Error TypeError Date RegExp Symbol IteratorResult
types:
  many: Array ReadonlyArray Set ReadonlySet WeakSet Map ReadonlyMap WeakMap Record
  optional: WeakRef
  pointer: Promise Readonly Partial Required
  function: Function
  Bool: boolean Boolean
  Int: number bigint Number
  String: string String
  Any: any unknown object Object
  Void: void never
  Self: this constructor
functions:
  wraps: >
    Object.freeze Object.seal Object.assign Object.getPrototypeOf Object.values Object.entries Array.from
    Promise.resolve JSON.parse
  copies: Object.create structuredClone
  maps: .map .flatMap
  visits: .forEach .reduce .reduceRight .every .findIndex .findLast
  ignored: console Math JSON require parseInt
methods:
  adds: push unshift add set concat
  fetches: get at
  removes: pop shift splice delete
  searches: find some
  keeps: filter slice sort reverse toSorted toReversed values entries concat
  unwraps: deref bind
  invokes: call apply
idioms:
  iterable: |
    class $Type extends Iterable {}
  emitter: |
    class $Type {
      #listeners = [];
      on(name, listener) { this.#listeners.push(listener); }
      emit(name, change) { for (const listener of this.#listeners) listener(change); }
    }
