// Writes a line for each call that a probe reports.
package patternbook

private val file = java.io.FileOutputStream(System.getenv("TRACE"), true)
private var room = System.getenv("TRACE_LIMIT").toLong()
private val walker = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)

@Synchronized
fun trace(site: Int, receiver: Any?) {
    if (room <= 0) return
    val stack = walker.walk { frames -> frames.skip(1).iterator().asSequence().toList() }
        .map { "${it.className}.${it.methodName}${it.descriptor}" }
        .joinToString(" ") { it.hashCode().toString(16) }
    val type = receiver?.javaClass?.simpleName.orEmpty()
    val line = "${Thread.currentThread().id}\t$site\t$type\t$stack\n".toByteArray()
    room -= line.size
    file.write(line)
}
