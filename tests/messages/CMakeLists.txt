kibitzer_test(messages kibitzer::messages)
