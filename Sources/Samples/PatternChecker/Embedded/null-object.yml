title: Null Object
category: behavioural
intent: >-
  Use an object that does nothing in place of nil, so that clients need no test for nil.
roles:
  contract: What clients call.
  null-object: Answers every call by doing nothing.
  real-object: {count: 1+, about: Does the work.}
  client: {count: 0+, about: Calls without testing.}
example: |
  protocol Horn { func sound() }
  struct Foghorn: Horn { func sound() { print("Booo") } }
  struct NoHorn: Horn { func sound() {} }
  struct Ferry {
      var horn: Horn = NoHorn()
      func depart() { horn.sound() }
  }
require:
  - null-object is not a protocol
  - null-object does not do any work: it has no effect, and gives only neutral values
  - real-object does any work
forms:
  - name: with a common interface
    require:
      - contract is an abstraction
      - null-object is a kind of contract
      - null-object implements anything
      - real-object is a kind of contract
      - client holds one contract
      - client is not a kind of contract
    forbid:
      - client allows a missing contract: the null object is there so that nobody need test for nil
  - name: without a declared interface
    languages: [python, javascript, ruby, php]
    require:
      - null-object has the same methods as real-object
      - real-object is not a kind of a written protocol
    example:
      language: python
      code: |
        class Foghorn:
            def sound(self): print("Booo")
        class NoHorn:
            def sound(self): pass
flaws:
  - name: a null object that fails
    where: >-
      real-object is shown with T, T is null-object, T has the operation M, M performs S,
      S is a throw
    say: "{T}.{M} fails, where a null object does nothing"
    at: M
    example:
      old: "NoHorn: Horn { func sound() {} }"
      new: "NoHorn: Horn { func sound() { throw Silence() } }"
define:
  T does any work:
    - >-
      T answers with M, M performs S, S is a call or S is an assignment,
      S is not in an initial value, M does not refuse, T is not a stand-in or S does not print
    - T answers with M, M reads a property or M reads a parameter
    - T implements M, M is stored, M is not initialized
  T answers with M:
    - T implements M
    - T is not a kind of anything, T has the operation M
  T has the same methods as X: >-
    T has the operation M, M is named N, T is shown with X, X is not T, X defines N
  T allows a missing X: T holds an optional X, T does not create anything or T guards its use of X
related: [strategy, state, proxy]
