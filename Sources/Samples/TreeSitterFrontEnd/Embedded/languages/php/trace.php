<?php
// Writes a line for each call that a probe reports.
function patternbook_trace(int $site, string $type): void
{
    static $file, $room;
    $file ??= fopen(getenv('TRACE'), 'a');
    $room ??= (int) getenv('TRACE_LIMIT');
    if ($room <= 0) {
        return;
    }
    $frames = array_slice(debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS), 1);
    $stack = array_map(fn ($frame) => crc32(($frame['class'] ?? '') . $frame['function']), $frames);
    $room -= fwrite($file, "\t$site\t$type\t" . implode(' ', $stack) . "\n");
}
