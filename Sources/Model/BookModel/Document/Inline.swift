/// Text, a link or another part of a paragraph, with its place in the source.
package struct Inline: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
        case text(String)
        case code(String)
        case emphasis([Inline])
        case strong([Inline])
        case strikethrough([Inline])
        indirect case link(Link)
        indirect case image(Link)
        indirect case html(RawHTML)
        indirect case math(Formula)
        /// An index into `Chapter.footnotes`.
        case footnote(Int)
        case softBreak
        case lineBreak
    }

    package var kind: Kind
    package var span: SourceSpan

    package init(_ kind: Kind, at span: SourceSpan) {
        self.kind = kind
        self.span = span
    }
}

package struct Link: Equatable, Sendable {
    /// As the author wrote it, after Markdown's escapes. Percent signs are still in it.
    package var destination: String
    package var title: String
    /// The label, or an image's alternative text.
    package var content: [Inline]
    /// A bare `<doc:State>`: the target's title is shown, and `content` only when there is no
    /// target.
    package var showsTargetTitle: Bool
    /// An image's width and height, each as a CSS length.
    package var width: String?
    package var height: String?
    package var classes: [String] = []

    package init(
        destination: String, title: String = "", content: [Inline] = [],
        showsTargetTitle: Bool = false
    ) {
        self.destination = destination
        self.title = title
        self.content = content
        self.showsTargetTitle = showsTargetTitle
    }
}

extension [Inline] {
    /// The words without their markup.
    package var plainText: String {
        var text = ""
        appendPlainText(to: &text)
        return text
    }

    package func appendPlainText(to text: inout String) {
        for inline in self {
            switch inline.kind {
            case .text(let words), .code(let words): text += words
            case .emphasis(let content), .strong(let content), .strikethrough(let content):
                content.appendPlainText(to: &text)
            case .link(let link), .image(let link): link.content.appendPlainText(to: &text)
            case .math(let formula): text += formula.tex
            case .softBreak, .lineBreak: text += " "
            case .html, .footnote: break
            }
        }
    }
}
