# Every call that the kata command makes to Linux, the sandbox's and the harness's apart. No other
# module includes a header of the system; tools/check_wings.py sees to that.
kata_add_module(
  PLAIN
  SOURCES descriptor.cpp foreground.cpp interrupt.cpp keyboard.cpp locations.cpp machine.cpp
          parallel.cpp process.cpp storage.cpp usage.cpp
  USES kata_files kata_text Threads::Threads
  TESTS process_test.cpp storage_test.cpp)
