# Gold queries on which a check is right to speak. Model-labelled, each after reading the query, its result
# and the column's values. `queries` counts from 0 within a database, in the order of the question file.
unknown_value:
  - db: flight_2
    reason: The stored codes and names carry a stray space, so the filter matches no row.
    queries: [6, 7, 18, 19, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 36, 37, 38, 39, 40, 41,
              54, 55, 56, 57, 58, 59, 60, 61, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77]
  - db: course_teach
    reason: The excluded town is in lower case, so its teacher stays in the result.
    queries: [6, 7]
  - db: student_transcripts_tracking
    reason: A name or a country is in lower case, so the student asked for is not found.
    queries: [47, 76, 77]
  - db: world_1
    reason: A language, a continent or a flag is in lower case, so the result is empty.
    queries: [52, 84, 108, 109]
