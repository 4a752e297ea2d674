# Writes a line for each call that a probe reports.
module PatternbookTrace
  FILE = File.open(ENV["TRACE"], "a").tap { |file| file.sync = true }
  @room = Integer(ENV["TRACE_LIMIT"])

  # Returns nil, as a method with an empty body does.
  def self.call(site, receiver)
    return if @room <= 0

    type = Module === receiver ? receiver : Kernel.instance_method(:class).bind_call(receiver)
    stack = caller_locations(1).map { |frame| frame.label.tr(" ", "_") }.join(" ")
    @room -= FILE.write("#{Thread.current.object_id}\t#{site}\t#{type.name}\t#{stack}\n")
    nil
  end
end
