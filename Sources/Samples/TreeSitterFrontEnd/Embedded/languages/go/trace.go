// Writes a line for each call that a probe reports.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync"
)

var (
	patternbookLock    sync.Mutex
	patternbookFile, _ = os.OpenFile(os.Getenv("TRACE"), os.O_WRONLY|os.O_APPEND, 0)
	patternbookRoom, _ = strconv.Atoi(os.Getenv("TRACE_LIMIT"))
)

func patternbookTrace(site int) {
	patternbookLock.Lock()
	defer patternbookLock.Unlock()
	if patternbookRoom <= 0 {
		return
	}
	var counters [256]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(2, counters[:])])
	var stack []string
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		stack = append(stack, frame.Function)
	}
	// A stack trace starts with "goroutine 7".
	var heading [32]byte
	goroutine := strings.Fields(string(heading[:runtime.Stack(heading[:], false)]))[1]
	line := fmt.Sprintf("%s\t%d\t\t%s\n", goroutine, site, strings.Join(stack, " "))
	patternbookRoom -= len(line)
	patternbookFile.WriteString(line)
}
