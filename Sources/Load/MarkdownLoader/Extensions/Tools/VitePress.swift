import BookModel
import ByteText

/// VitePress's `<<< @/file#region{1,2} [Label]`, `<!--@include: file-->` and `<script setup>`.
extension DirectiveExpander {
    mutating func expandVitePress(at start: Int, in prose: inout ProseWalker) throws(Diagnostic)
        -> Bool
    {
        let (bytes, line) = (prose.bytes, prose.line)
        if let argument = VitePressInclude.commentArgument(at: start, in: bytes),
            let close = prose.find("-->", from: argument), close < line.end
        {
            let include = VitePressInclude(bytes.string(argument..<close))
            try expandInclude(include.prose, at: start..<close + "-->".utf8.count, in: &prose)
            return true
        }
        guard start == line.content else { return false }
        if bytes.has("<<<", at: start), bytes[at: start + 3] != "<", line.hasInlines {
            let include = VitePressInclude(bytes.string(start + 3..<line.end))
            guard include.namesFile else { return false }
            replace(start..<line.end, withCodeOf: include.code, info: include.info, in: &prose)
            return true
        }
        guard bytes.has("<script ", at: start),
            ElementTag(at: start, in: bytes)?.arguments.has("setup") == true,
            let close = prose.find("</script>", from: start)
        else { return false }
        prose.replace(start..<close + "</script>".utf8.count, with: "")
        prose.scanner.closeLeaf()
        return true
    }
}
