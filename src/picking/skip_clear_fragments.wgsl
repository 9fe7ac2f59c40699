#into shade
if result.a <= 0 {
    discard;
}
