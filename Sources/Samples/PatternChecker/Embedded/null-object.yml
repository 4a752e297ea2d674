title: Null Object
category: behavioural
intent: Stand an object that does nothing in the place of none, so that no client has to test for that.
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
  - contract is an abstraction
  - null-object is a kind of contract
  - null-object is not a protocol
  - null-object implements anything
  - null-object does not do any work: it has no effect, and gives only neutral values
  - real-object is a kind of contract
  - real-object does any work
  - client holds one contract
  - client is not a kind of contract
forbid:
  - client holds an optional contract: the null object is there so that nobody need test for nil
flaws:
  - name: a null object that fails
    where: contract has the subtype T, T is null-object, T implements M, M performs S, S is a throw
    say: "{T}.{M} fails, where a null object does nothing"
    at: M
    example: {old: "NoHorn: Horn { func sound() {} }", new: "NoHorn: Horn { func sound() { throw Silence() } }"}
define:
  T does any work:
    - T implements M, M performs S, S is a call or S is an assignment, S is not in an initial value, M does not refuse, T is not a stand-in or S does not print
    - T implements M, M reads a property or M reads a parameter
    - T implements M, M is stored, M is not initialized
related: [strategy, state, proxy]
