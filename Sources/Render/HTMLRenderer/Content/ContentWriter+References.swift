import BookModel

extension ContentWriter {
    mutating func writeLink(_ link: Link) {
        let target = page.targets[Reference(.link, link.destination)]
        guard let href = href(to: target, writtenAs: link.destination), !isInLink || isCommonMark
        else {
            return writeLabel(of: link, leadingTo: target)
        }
        out += "<a"
        out.attribute("href", href)
        if !link.title.isEmpty { out.attribute("title", link.title) }
        writeClasses(link.classes)
        out += ">"
        isInLink = true
        writeLabel(of: link, leadingTo: target)
        isInLink = false
        out += "</a>"
    }

    mutating func writeImage(_ image: Link) {
        let target = page.targets[Reference(.image, image.destination)]
        guard let source = href(to: target, writtenAs: image.destination) else {
            return out.text(image.content.plainText)
        }
        let darkSource = darkSource(of: target)
        if let darkSource {
            out.enclose(
                "<picture><source media=\"screen and (prefers-color-scheme: dark)\" srcset=\"",
                darkSource, "\" />")
        }
        out += "<img"
        out.attribute("src", source)
        out.attribute("alt", image.content.plainText)
        if !image.title.isEmpty { out.attribute("title", image.title) }
        writeClasses(
            image.classes + [ColourScheme.className(ofImageAt: image.destination)].compactMap { $0 }
        )
        if let size = image.sizeStyle {
            out.attribute("style", size)
        } else if case .image(_, _, let scale, _) = target, scale > 1 {
            out.attribute("style", "zoom:\(100 / scale)%")
        }
        out += darkSource == nil ? " />" : " /></picture>"
    }

    mutating func write(_ html: RawHTML) {
        for part in html.parts {
            switch part {
            case .markup(let markup):
                if !isCommonMark { openLinks.read(markup, at: out.bytes.count) }
                out.raw(markup)
            case .anchor(let id): out.textInUnknownQuotes(options.idPrefix + id)
            case .url(let reference):
                // The tag is the author's, so it cannot be replaced by its text as a broken
                // Markdown link is.
                out.textInUnknownQuotes(
                    page.targets[reference].flatMap { href(to: $0) } ?? reference.destination)
            }
        }
    }

    private mutating func writeClasses(_ classes: [String]) {
        if !classes.isEmpty { out.attribute("class", classes.joined(separator: " ")) }
    }

    private mutating func writeLabel(of link: Link, leadingTo target: LinkTarget?) {
        if link.showsTargetTitle, case .page(_, _, let title) = target {
            out.text(title)
        } else {
            write(link.content)
        }
    }

    private func href(to target: LinkTarget?, writtenAs destination: String) -> String? {
        if let target { return href(to: target) }
        let isInPage = destination.utf8.first == UInt8(ascii: "#")
        return isInPage
            ? href(toID: "") + Href.asWritten(destination).dropFirst() : Href.asWritten(destination)
    }

    private func darkSource(of target: LinkTarget?) -> String? {
        guard options.medium == .browser,
            case .image(_, let url?, let scale, let darkScale) = target
        else {
            return nil
        }
        // The image's zoom undoes the light variant's scale, so this density is relative to that.
        let density = darkScale == scale ? "" : " \(Double(darkScale) / Double(scale))x"
        return href(to: .image(url: url, darkURL: nil, scale: scale, darkScale: darkScale)).map {
            $0 + density
        }
    }
}

extension Link {
    /// With a width, the height follows from it, so that a narrow page does not squeeze the
    /// picture.
    fileprivate var sizeStyle: String? {
        width.map { "width:\($0)" } ?? height.map { "max-height:\($0)" }
    }
}
