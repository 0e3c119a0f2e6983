# Times one job for R, from a ready matrix. Arguments: file, columns, kind, k, starts, linkage.
job <- commandArgs(trailingOnly = TRUE)
x <- matrix(readBin(job[1], "double", file.size(job[1]) / 8), ncol = as.integer(job[2]), byrow = TRUE)
k <- as.integer(job[4])
fit <- function(k) suppressWarnings(kmeans(x, k, iter.max = 100, nstart = as.integer(job[5])))$tot.withinss
run <- switch(job[3],
  kmeans = function() fit(k),
  elbow = function() sapply(seq_len(k), fit),
  pca = function() prcomp(x),
  silhouette = function() cluster::silhouette(seq_len(nrow(x)) %% k + 1, dist(x)),
  hclust = function() hclust(dist(x), if (job[6] == "ward") "ward.D2" else job[6])
)

times <- c()
while (length(times) < 15 && sum(times) < 3000) {
  set.seed(1)
  start <- Sys.time()
  result <- run()
  times <- c(times, 1000 * as.numeric(Sys.time() - start, units = "secs"))
}
memory <- gc()
squares <- if (job[3] == "kmeans") format(result, digits = 15) else "null"
cat(sprintf('{"ms": %f, "megabytes": %f, "squares": %s}\n', min(times), sum(memory[, ncol(memory)]), squares))
