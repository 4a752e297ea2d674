# How Swift is compiled is asked of its driver, so there is no 'compile' here.
tools: [swiftc]
install: a Swift toolchain (https://www.swift.org/install)
version: swiftc --version 2>/dev/null
locate: >-
  swiftc -print-target-info |
  sed -n 's|.*"runtimeResourcePath": "\(.*\)/lib/swift".*|\1/bin/swiftc|p'
# Looking up the symbols for a backtrace takes seconds, and it would name our temporary files.
# Without fixed hashing, a set or a dictionary prints in another order in each run.
environment: {SWIFT_BACKTRACE: enable=no, SWIFT_DETERMINISTIC_HASHING: "1"}
depends-on: 'SWIFT\w*|SDKROOT|DEVELOPER_DIR'
standard: >-
  echo Foundation Dispatch Testing XCTest Observation Synchronization RegexBuilder
  SwiftUI UIKit AppKit Combine
extensions: [swift]
# Swift's libraries are built by the runner itself, so there is no 'build' here.
libraries:
  manifest: Package.swift
  dependency: '\.package\([^()]*?path:\s*"(?<path>[^"]+)"'
  source-folder: Sources
  sources: [swift, c, h, m, mm, cc, cpp, hpp, s, modulemap, resolved]
warm-up: echo 'import Foundation' | swiftc -typecheck -
run: exec "$SAMPLE/main"
file: main.swift
print: Swift.print("TEXT", terminator:"")
stand-ins:
  body: fatalError()
  block: "{ fatalError() }"
  cases: "default: fatalError()"
  value: ({ fatalError() }())

# The tests are run by statements that are added to the program, so there is no 'test' here.
tests: '@Test\b|\bXCTestCase\b'
exits: '(?<!func )(?:(?<![\w.])|\b(?:Foundation|Glibc|Darwin)\.)_?exit\s*\('
prompt: '\A\s*\d+> '
layouts:
  - when: '@main\b'
    own-entry: true
    text: "{code}"
  - text: "{code}"

errors:
  - '^(?<file>\S[^:\n]*\.swift):(?<line>\d+):(?<column>\d+): '
  - '(?:error|(?<note>note)): (?<message>.+)'
missing:
  - '^(?<file>\S[^:\n]*\.swift):(?<line>\d+):(?<column>\d+): '
  - 'error: no such module ''(?<name>[^'']+)'''
failures:
  - '(?:recorded an issue.*? at|^XCTest failed at) (?<file>\S+\.swift):(?<line>\d+)'
  - '(?::(?<column>\d+))?: (?<message>.+)'
crash:
  - '(?:(?<file>\S+\.swift):(?<line>\d+): )?'
  - '(?<message>(?:Fatal error|Precondition failed|Assertion failed).*)'
