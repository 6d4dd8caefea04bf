from fake_page import FakePage


def test_a_failed_download_of_the_one_file_edition_is_said():
    page = FakePage()
    page.single_file_url = "twelve-chips.html"
    for worked in (False, True):
        page.download_one_file = lambda done, worked=worked: done(worked)
        html = page.open("menu").press("download-one-file").html
        assert ("could not be fetched" in html) != worked
