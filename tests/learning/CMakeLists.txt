kibitzer_test(learning kibitzer::learning)
