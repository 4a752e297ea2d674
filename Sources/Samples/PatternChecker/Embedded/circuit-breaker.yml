title: Circuit Breaker
category: behavioural
intent: Count the failures of a call, and refuse it for a while once there have been too many.
roles:
  breaker: Records failures, and stops making the call when there are too many.
example: |
  struct Refused: Error {}
  final class Breaker {
      private var failures = 0
      func run(_ work: () throws -> Int) throws -> Int {
          if failures >= 3 { throw Refused() }
          do {
              let value = try work()
              failures = 0
              return value
          } catch {
              failures += 1
              throw error
          }
      }
  }
forms:
  - name: around the call
    require:
      - breaker records the failures of a call
      - breaker refuses the call after failures
  - name: with a caller that reports the results
    require:
      - breaker is told of failures and asked before each call
    example: |
      final class Breaker {
          private var failures = 0
          func recordFailure() { failures += 1 }
          func recordSuccess() { failures = 0 }
          func allows() -> Bool { failures < 3 }
      }
flaws:
  - name: failures that are not recorded
    where: breaker runs S, S is in a catch, breaker does not record the failures of a call
    say: "{breaker} catches a failure but does not record it"
    at: S
    example: {old: "failures += 1", new: ""}
  - name: a count that never grows
    where: >-
      breaker has its own M, M performs S, S is in a catch, S is a read, S is from a test of N,
      breaker alters N, breaker does not count failures in N
    say: "{breaker} tests '{N}' after a failure, but never adds to it"
    at: S
    example: |
      final class Breaker {
          private var failures = 0, isOpen = false
          func run(_ work: () throws -> Void) throws {
              if isOpen { return }
              do { try work(); failures = 0 } catch { if failures > 2 { isOpen = true } }
          }
      }
  - name: an open circuit that still makes the call
    where: >-
      breaker records the failures of a call, breaker does not refuse the call after failures,
      breaker has its own M, M performs S, S is in a try
    say: "{breaker} records failures, but makes the call however many there have been"
    fix: test the recorded state before the call, and fail at once while the circuit is open
    at: M
    example: {old: "if failures >= 3 { throw Refused() }", new: ""}
  - name: a circuit that never opens
    where: >-
      breaker has M, M notes a failure in N, breaker has the public operation K, K performs S,
      S is in a try, breaker does not decide by failures
    say: >-
      {breaker} counts failures in '{N}', but nothing that it tests before the call ever changes
      with them
    fix: open the circuit when there have been too many
    at: S
    example: {old: "if failures >= 3 {", new: "if Bool.random() {"}
define:
  M notes a failure in N:
    - M performs S, S is in a catch, S changes the property N
    - M performs S, S is in a catch, S is inward, S reaches K, K is not stored, K changes N
  S is from a test of N: S gives V, V is from a property, V comes from N
  T records the failures of a call: T has M, M notes a failure in anything
  # What a failure changes, or what is worked out from that.
  T tracks failures in N:
    - T has M, M notes a failure in N
    - T has M, M notes a failure in L, T runs S, S depends on L, S changes the property N
  S stops the call:
    - S is a throw or S is a return, S is after a test, S is not in a catch, S is not in a try
    - S is inward, S reaches K, K performs R, R is a throw, R is after a test
  T refuses the call after failures:
    - >-
      T tracks failures in N, T has M, M performs S, S is in a try, S follows R, R stops the call,
      M reads N
    - T tracks failures in N, T has M, M performs S, S is in a try, S is a call, S depends on N
  T is told of failures and asked before each call: >-
    T has the public operation M, M is *ail*()|*rror*(), M changes N, T has K, K is not M,
    K is not private, K has the result Bool, K answers from anything, T has the public operation L,
    L is not M, L changes N
  T counts failures in N: T has M, M notes a failure in N
  # Something that failures change is read before the call, and not only after it has failed.
  T decides by failures: >-
    T tracks failures in N, T runs S, S is a read, S is not in a catch, S is from a test of N,
    S belongs to M, M does not handle a failure
  M handles a failure: M belongs to T, T runs S, S is in a catch, S reaches M
related: [proxy, state]
