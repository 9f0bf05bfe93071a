# Answers of a release that were wrong, and that we now give differently. Each item has:
#
#   requests     the names of the recorded requests; * stands for any text
#   differences  what the replay says of them; * stands for any text
#   reason       why the released answer was wrong
