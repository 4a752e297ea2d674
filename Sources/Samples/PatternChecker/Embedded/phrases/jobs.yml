# Whether a part does its job. Most flaws are one of four ideas: a value that is taken and never
# kept, one that is kept and never used, a result that ignores the state, and a step that nothing
# calls.
define:
  # It only shows a value, or makes text of it.
  S prints:
    - S is print*()|Print*()|Fprint*()|Sprint*()|eprint*()|NSLog()|echo()|puts()|cout()|WriteLine()
    - S is log()|info()|debug()|warn()|format()|Format()|str()|repr()|toString()|ToString()
  S calls a helper: >-
    S is inward, S is not an assignment, S reaches M, M is not stored, M is not abstract
  S hands values on: S is a call or S is a creation, S does not print, S does not call a helper

  # A value that is taken and never kept.
  P is kept:
    - P flows into S, S is an assignment, S is not lost
    - >-
      P flows into S, S hands values on, S is not on an element or S is adding, S is not lost,
      S is not on a parameter or S is given self
  P is put to use: >-
    P flows into S, S is not a read, S does not print, S does not call a helper,
    S does not return self
  S returns self: S is a return, S gives V, V is self
  T accepts P: T has M, M is a method or M is an initializer, M has a body, M takes in P
  T keeps a given X: T accepts P, P is kept, P has the type X
  T fails to keep P:
    - >-
      T accepts P, P is not kept, P has the type X, X is an abstraction, P belongs to M,
      M is a method, M is not typed, M does not have several parameters, M does not call X,
      T has the property K, K is private, K has the result X, K is named N, T does not alter N,
      M does not read N
    - T accepts P, P is not kept, P has the type X, T does not keep a given X
    - >-
      T accepts P, P is not put to use, P has the type X, P belongs to M, M is a method,
      M sets one X
  # It changes a copy of the object, which is then thrown away.
  S is lost: >-
    S is an assignment, S is sent to R, R is self, S gives V, V is not an element, S belongs to M,
    M is copying, M belongs to T, T does not get its own kind from M, M does not hand itself on
  M hands itself on: M performs S, S is given self or S returns self
  T loses the change S: T has its own M, M performs S, S is lost
  M fills N: M takes in P, P flows into S, S changes the property N

  # A value that is kept and never used.
  V is at hand: >-
    V is not many, V is not self, V is not super, V is not a new anything, V is not from a parameter
  # It uses a member of an X that it has, or hands that X to other code.
  A works with X:
    - A runs S, S is sent to V, V is at hand, V is of X
    - >-
      A makes the call S, S is sent to V, V is not known, V is not many, V is not from a parameter,
      S does not print, S is named N, S belongs to M, M belongs to T, T is shown with X, X defines N
    - >-
      A runs S, S hands values on, S is not adding, S is not removing, S takes in V,
      V is from a property, V is of X
    - >-
      A includes M, M leads to S, S is sent to V, V is not known, V is not many, V comes from N,
      M belongs to T, T has K, K is named N, K gives W, W is of X
    - A runs S, S is a call, S is inward, S reaches K, K is stored, K gives V, V is of X
  A consults N:
    - A runs S, S is sent to V, V is not many, V comes from N
    - A runs S, S hands values on, S is not adding, S is not removing, S takes in V, V comes from N
  A reads N:
    - A runs S, S is a read, S gives V, V comes from N
    - A runs S, S depends on N
  A changes N: A runs S, S changes the property N
  T alters N: T has M, M is not an initializer, M is not stored, M changes N

  T ignores the part K: >-
    T has the part K, K is not implied, K is named N, T does not read N, T does not consult N

  # A result that ignores what it should come from.
  M answers from N: M leads to S, S is a return, S depends on N
  S has its answer used:
    - S depends on N, S belongs to M, M performs R, R is a return, R depends on N
    - >-
      S is sent to V, V comes from N, S belongs to M, M performs R, R is not S, R is not a read,
      R depends on N
  M discards the answer S: >-
    M is typed, M performs S, S is a call, S is on a property, S expects an answer,
    S does not have its answer used


  # A body that is there, and does more than say that it must be overridden or is not supported.
  M has a body: M is not abstract, M is not stored, M does not refuse
  M refuses:
    - M performs S, S is a throw, S is not after a test, S is not in a catch
    - >-
      M performs S, S is fatalError()|preconditionFailure()|panic()|todo()|unimplemented(),
      S is not after a test
  M acts: M performs S, S is not a return, S is not a mention
  T fulfils M: T implements M, M has a body, M is not private or M is a method
  # Where a missing call is reported: the first of these that the type has.
  T has the main member M:
    - >-
      T has its own M, M is a method or M is computed, M has a body, M reads a property,
      M does not fill anything, M does not take a declared type
    - T fulfils M, M does not fill anything
    - T has its own M, M is a method or M is computed, M has a body, M does not fill anything
    - T has its own M
  S is followed: S belongs to M, M performs R, R follows S
  # The step that goes through a collection, or else its last step, or else its heading.
  M ends at S:
    - M performs S, S is in a loop or S is in a closure, S involves V, V is an element
    - M performs S, S is not followed
    - M is S
  # A concrete type that no other code names.
  X is named elsewhere: X is shown with T, T is not X, T knows X
  X is never made: >-
    X is a class or X is a struct, X is not an abstraction, X is not a stand-in,
    X is not named elsewhere
  K is set anywhere: >-
    K is named N, K belongs to T, T is shown with G, G runs S, S is an assignment, S is named N
  M calls super: M performs S, S is sent to V, V is super
  T is given the value of N: T has M, M fills N
