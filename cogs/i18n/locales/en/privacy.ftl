export-part = Part { $number } of your data. More is on its way.
export-cut = Part { $number } of your data. Discord lets me send no more here. For all of it, use `/privacy export` in a DM with me.
being-deleted = ✅ Your name is gone, and you are on no leaderboard. Erasing so many games takes a few minutes. After that, you can start afresh.
refusal-being_erased = Your data is still being erased. Try again in a few minutes.
refusal-other_being_erased = That person's data is being erased. Try again in a few minutes.
refusal-still_exporting = I'm still working on the export that you asked for.
