import BookModel

extension ContentWriter {
    /// In a caption: a link to each file that the listing includes.
    mutating func writeSourceLinks(of sample: Int) {
        for link in content.sourceLinks[sample] ?? [] {
            out += " <a "
            out.attribute("href", link.url)
            out.enclose(">", link.name, "</a>")
        }
    }
}
