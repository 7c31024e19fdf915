# One list for plain CMake and for `kata check`, so that the two agree on what is a crash.
# Left out are checks that correct solutions trip without harm: an array of length 0, memset of
# an empty vector's null data, and one that needs type information across libraries.
set(KATA_SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize=vla-bound,nonnull-attribute,vptr
                         -fno-sanitize-recover=all)
