"""What every reader shares: vocabulary, times, names, splits and the sheet that they fill."""
