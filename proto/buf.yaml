version: v2
lint:
  use: [STANDARD]
  # The names of enums' values are released, and programs' code uses them.
  except: [ENUM_VALUE_PREFIX, ENUM_ZERO_VALUE_SUFFIX]
breaking:
  use: [FILE]
