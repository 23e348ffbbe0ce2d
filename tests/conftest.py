import signal

# A shell's background job inherits an ignored Ctrl-C, and would pass that on to all that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
