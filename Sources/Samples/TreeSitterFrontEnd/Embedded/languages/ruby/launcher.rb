# Loaded before each Ruby sample. Its lines on standard error are those that run.yml and the runner
# read.
module Patternbook
  # The threads that the sample started and never asked for their result.
  UNJOINED = {}.compare_by_identity

  module Starting
    %i[new start fork].each do |name|
      define_method(name) { |*arguments, &block|
        super(*arguments, &block).tap { |thread| UNJOINED[thread] = true }
      }
      ruby2_keywords name
    end
  end

  module Joining
    def join(*)
      super
    rescue Exception
      UNJOINED.delete(self)
      Kernel.raise
    end

    def value
      join
      super
    end
  end

  # The tests of a sample that loads its library without the part that runs them. Returns whether
  # they passed.
  def self.run_forgotten_tests
    $stdout = $stderr
    if defined?(Minitest::Runnable) && !Minitest.class_variable_get(:@@installed_at_exit)
      Minitest.run([])
    elsif defined?(RSpec::Core::Runner) && !RSpec::Core::Runner.installed_at_exit? &&
      RSpec.world.example_groups.any?
      RSpec::Core::Runner.run([], $stderr, $stderr).zero?
    else
      true
    end
  end

  def self.uses_library?(loaded_before)
    standard = RbConfig::CONFIG.values_at("rubylibdir", "archdir")
    loaded = $LOADED_FEATURES - loaded_before - [__FILE__]
    loaded.any? { |path| path.start_with?("/") && !path.start_with?(*standard) }
  end
end

Thread.prepend(Patternbook::Joining)
Thread.singleton_class.prepend(Patternbook::Starting)
loaded_before = $LOADED_FEATURES.dup

# It is registered first, so it runs after the test libraries' own.
at_exit do
  STDERR.puts "patternbook: uses a library" if Patternbook.uses_library?(loaded_before)
  next if $! && !($!.is_a?(SystemExit) && $!.success?)

  # A thread's status is nil if an exception ended it.
  Patternbook::UNJOINED.keys.find { |thread| thread.status.nil? }&.join
  exit 1 unless Patternbook.run_forgotten_tests
end
