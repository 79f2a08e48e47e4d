kibitzer_test(rooms kibitzer::rooms)
