/// The parts of the Language Server Protocol 3.17 that the server uses, under their names there.
enum LSP {
    /// Both numbers start at 0. `ColumnEncoding` says what `character` counts.
    struct Position: Codable, Comparable {
        var line: Int
        var character: Int

        static func < (left: Self, right: Self) -> Bool {
            (left.line, left.character) < (right.line, right.character)
        }
    }

    struct Range: Codable {
        var start: Position
        var end: Position
    }

    struct Location: Encodable {
        var uri: String
        var range: Range
    }

    struct TextEdit: Encodable {
        var range: Range
        var newText: String
    }

    // MARK: From the client

    struct InitializeParams: Decodable {
        struct Capabilities: Decodable {
            struct General: Decodable {
                var positionEncodings: [String]?
            }

            var general: General?
        }

        var capabilities: Capabilities?
    }

    struct TextDocument: Decodable {
        var uri: String
        var version: Int?
        var text: String?
    }

    struct DocumentParams: Decodable {
        struct Change: Decodable {
            /// Nil if `text` is the whole document.
            var range: Range?
            var text: String
        }

        var textDocument: TextDocument
        var contentChanges: [Change]?
    }

    struct PositionParams: Decodable {
        var textDocument: TextDocument
        var position: Position
    }

    struct CodeActionParams: Decodable {
        struct Context: Decodable {
            var only: [String]?
        }

        var textDocument: TextDocument
        var range: Range
        var context: Context?
    }

    struct WatchedFilesParams: Decodable {
        var changes: [TextDocument]
    }

    struct CancelParams: Decodable {
        var id: RequestID
    }

    // MARK: To the client

    struct InitializeResult: Encodable {
        struct Capabilities: Encodable {
            struct Sync: Encodable {
                let openClose = true
                /// Incremental.
                let change = 2
                let save = true
            }

            var positionEncoding: String
            let textDocumentSync = Sync()
            let completionProvider = ["triggerCharacters": ["=", ":", "\"", "(", "/", "#"]]
            let codeActionProvider = ["codeActionKinds": [CodeAction.quickFix]]
            let definitionProvider = true
            let hoverProvider = true
        }

        var capabilities: Capabilities
        var serverInfo: [String: String]
    }

    struct Diagnostic: Encodable {
        struct Related: Encodable {
            var location: Location
            var message: String
        }

        var range: Range
        /// 1 for an error, and 2 for a warning.
        var severity: Int
        var code: String
        let source = "patternbook"
        var message: String
        var relatedInformation: [Related]?
    }

    struct PublishDiagnosticsParams: Encodable {
        var uri: String
        var version: Int?
        var diagnostics: [Diagnostic]
    }

    struct CodeAction: Encodable {
        struct Edit: Encodable {
            var changes: [String: [TextEdit]]
        }

        static let quickFix = "quickfix"

        var title: String
        let kind = quickFix
        let isPreferred = true
        var diagnostics: [Diagnostic]
        var edit: Edit
    }

    struct CompletionItem: Encodable {
        var label: String
        var kind: Int
        var detail: String?
        var textEdit: TextEdit
    }

    struct Hover: Encodable {
        struct Contents: Encodable {
            let kind = "plaintext"
            var value: String
        }

        var contents: Contents
    }
}
